# Made by script/generate. Do not edit.
night_falls: {}
dawn: {}
role_called:
  fields:
    role:
      selector:
        select:
          translation_key: role
          options:
          - cupid
          - bodyguard
          - werewolf
          - white_wolf
          - serial_killer
          - witch
          - seer
          - raven
          - piper
          - mafioso
          - detective
          - doctor
player_out: {}
game_over:
  fields:
    outcome:
      selector:
        select:
          translation_key: outcome
          options:
          - village
          - wolves
          - lovers
          - tanner
          - piper
          - white_wolf
          - serial_killer
          - town
          - mafia
          - draw
