# Made by script/generate. Do not edit.
new_game:
  fields:
    ruleset:
      selector:
        select:
          translation_key: ruleset
          options:
          - werewolf
          - mafia
    werewolves:
      selector:
        number:
          min: 0
          max: 7
    roles:
      selector:
        select:
          translation_key: role
          options:
          - seer
          - bodyguard
          - hunter
          - witch
          - elder
          - idiot
          - raven
          - cupid
          - tanner
          - minion
          - white_wolf
          - serial_killer
          - piper
          - detective
          - doctor
          multiple: true
    pace:
      collapsed: true
      fields:
        call_seconds:
          selector:
            number:
              min: 1
              max: 120
              unit_of_measurement: s
        discussion_seconds:
          selector:
            number:
              min: 1
              max: 1800
              unit_of_measurement: s
        vote_seconds:
          selector:
            number:
              min: 1
              max: 300
              unit_of_measurement: s
    house_rules:
      collapsed: true
      fields:
        reveal:
          selector:
            select:
              translation_key: reveal
              options:
              - none
              - side
              - role
        ballots:
          selector:
            select:
              translation_key: ballots
              options:
              - open
              - live
              - secret
        peaceful_first_night:
          selector:
            boolean: null
        tell_charmed:
          selector:
            boolean: null
        dead_see_all:
          selector:
            boolean: null
        detective_eliminates:
          selector:
            boolean: null
        lawyer:
          selector:
            boolean: null
        trial:
          selector:
            boolean: null
configure:
  fields:
    ruleset:
      selector:
        select:
          translation_key: ruleset
          options:
          - werewolf
          - mafia
    werewolves:
      selector:
        number:
          min: 0
          max: 7
    roles:
      selector:
        select:
          translation_key: role
          options:
          - seer
          - bodyguard
          - hunter
          - witch
          - elder
          - idiot
          - raven
          - cupid
          - tanner
          - minion
          - white_wolf
          - serial_killer
          - piper
          - detective
          - doctor
          multiple: true
    pace:
      collapsed: true
      fields:
        call_seconds:
          selector:
            number:
              min: 1
              max: 120
              unit_of_measurement: s
        discussion_seconds:
          selector:
            number:
              min: 1
              max: 1800
              unit_of_measurement: s
        vote_seconds:
          selector:
            number:
              min: 1
              max: 300
              unit_of_measurement: s
    house_rules:
      collapsed: true
      fields:
        reveal:
          selector:
            select:
              translation_key: reveal
              options:
              - none
              - side
              - role
        ballots:
          selector:
            select:
              translation_key: ballots
              options:
              - open
              - live
              - secret
        peaceful_first_night:
          selector:
            boolean: null
        tell_charmed:
          selector:
            boolean: null
        dead_see_all:
          selector:
            boolean: null
        detective_eliminates:
          selector:
            boolean: null
        lawyer:
          selector:
            boolean: null
        trial:
          selector:
            boolean: null
use_preset:
  fields:
    preset:
      required: true
      selector:
        select:
          translation_key: preset
          options:
          - first_game
          - classic
          - chaos
suggest_deal: null
add_player:
  fields:
    name:
      required: true
      example: Ann
      selector:
        text: null
    device_id:
      selector:
        device:
          filter:
            integration: mobile_app
    bot:
      selector:
        boolean: null
remove_player:
  fields:
    name:
      required: true
      example: Ann
      selector:
        text: null
rename_player:
  fields:
    name:
      required: true
      example: Ann
      selector:
        text: null
    new_name:
      required: true
      example: Ann
      selector:
        text: null
reorder_player:
  fields:
    name:
      required: true
      example: Ann
      selector:
        text: null
    position:
      required: true
      selector:
        number:
          min: 1
          max: 15
move_seat:
  fields:
    name:
      required: true
      example: Ann
      selector:
        text: null
    device_id:
      selector:
        device:
          filter:
            integration: mobile_app
fill_with_bots:
  fields:
    players:
      default: 5
      selector:
        number:
          min: 1
          max: 15
lock_lobby:
  fields:
    locked:
      default: true
      selector:
        boolean: null
invite:
  fields:
    device_id:
      selector:
        device:
          multiple: true
          filter:
            integration: mobile_app
practice_call: null
start_game: null
pause: null
resume:
  fields:
    captions:
      selector:
        boolean: null
advance: null
extend:
  fields:
    seconds:
      default: 30
      selector:
        number:
          min: 1
          max: 1800
          unit_of_measurement: s
repeat: null
declare_draw: null
end_game: null
clear_table: null
sound_check: null
show_on_tv: null
renew_tv_code: null
get_table: null
get_links: null
get_recap: null
get_history: null
clear_history: null
