new_game:
  fields: &settings
    ruleset:
      selector:
        select:
          translation_key: ruleset
          options: [werewolf, mafia]
    werewolves:
      selector:
        number: { min: 0, max: 7 }
    roles:
      selector:
        select:
          translation_key: role
          multiple: true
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
    pace:
      collapsed: true
      fields:
        call_seconds:
          selector:
            number: { min: 1, max: 120, unit_of_measurement: s }
        discussion_seconds:
          selector:
            number: { min: 1, max: 1800, unit_of_measurement: s }
        vote_seconds:
          selector:
            number: { min: 1, max: 300, unit_of_measurement: s }
    house_rules:
      collapsed: true
      fields:
        reveal:
          selector:
            select:
              translation_key: reveal
              options: [none, side, role]
        ballots:
          selector:
            select:
              translation_key: ballots
              options: [open, live, secret]
        peaceful_first_night: &switch
          selector:
            boolean:
        tell_charmed: *switch
        dead_see_all: *switch
        detective_eliminates: *switch
        lawyer: *switch
        trial: *switch

configure:
  fields: *settings

use_preset:
  fields:
    preset:
      required: true
      selector:
        select:
          translation_key: preset
          options: [first_game, classic, chaos]

suggest_deal:

add_player:
  fields:
    name: &name
      required: true
      example: Ann
      selector:
        text:
    device_id: &phone
      selector:
        device:
          filter:
            integration: mobile_app
    bot: *switch

remove_player:
  fields:
    name: *name

rename_player:
  fields:
    name: *name
    new_name: *name

reorder_player:
  fields:
    name: *name
    position:
      required: true
      selector:
        number: { min: 1, max: 15 }

move_seat:
  fields:
    name: *name
    device_id: *phone

fill_with_bots:
  fields:
    players:
      default: 5
      selector:
        number: { min: 1, max: 15 }

lock_lobby:
  fields:
    locked:
      default: true
      selector:
        boolean:

invite:
  fields:
    device_id:
      selector:
        device:
          multiple: true
          filter:
            integration: mobile_app

practice_call:
start_game:
pause:

resume:
  fields:
    captions: *switch

advance:

extend:
  fields:
    seconds:
      default: 30
      selector:
        number: { min: 1, max: 1800, unit_of_measurement: s }

repeat:
declare_draw:
end_game:
sound_check:
show_on_tv:
renew_tv_code:
get_table:
get_links:
get_recap:
get_history:
clear_history:
