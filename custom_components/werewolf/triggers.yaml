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
          - thief
          - cupid
          - wild_child
          - wolf_hound
          - bodyguard
          - werewolf
          - white_wolf
          - wolf_father
          - big_bad_wolf
          - serial_killer
          - witch
          - seer
          - sorcerer
          - fox
          - raven
          - piper
          - mafioso
          - detective
          - doctor
          - vigilante
          - minion
          - mason
          - robber
          - troublemaker
          - drunk
          - insomniac
player_out: {}
new_sheriff: {}
runoff: {}
last_words: {}
growl: {}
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
