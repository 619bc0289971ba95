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
          - single_night
    werewolves:
      selector:
        number:
          min: 0
          max: 11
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
          - apprentice_seer
          - bear_tamer
          - big_bad_wolf
          - cursed
          - fox
          - knight
          - little_girl
          - lycan
          - mason
          - scapegoat
          - sorcerer
          - thief
          - wild_child
          - wolf_father
          - wolf_hound
          - detective
          - doctor
          - godfather
          - miller
          - vigilante
          - robber
          - troublemaker
          - drunk
          - insomniac
          multiple: true
          custom_value: true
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
        quick_night:
          selector:
            boolean: null
        peaceful_first_night:
          selector:
            boolean: null
        tell_charmed:
          selector:
            boolean: null
        dead_see_all:
          selector:
            boolean: null
        sheriff:
          selector:
            boolean: null
        runoff:
          selector:
            boolean: null
        last_words:
          selector:
            boolean: null
        untimed_discussion:
          selector:
            boolean: null
        mystery_deal:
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
        both_potions:
          selector:
            boolean: null
        blind_witch:
          selector:
            boolean: null
        loyal_lovers:
          selector:
            boolean: null
        cupid_wins:
          selector:
            boolean: null
        accusations:
          selector:
            boolean: null
        play_to_the_end:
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
          - single_night
    werewolves:
      selector:
        number:
          min: 0
          max: 11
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
          - apprentice_seer
          - bear_tamer
          - big_bad_wolf
          - cursed
          - fox
          - knight
          - little_girl
          - lycan
          - mason
          - scapegoat
          - sorcerer
          - thief
          - wild_child
          - wolf_father
          - wolf_hound
          - detective
          - doctor
          - godfather
          - miller
          - vigilante
          - robber
          - troublemaker
          - drunk
          - insomniac
          multiple: true
          custom_value: true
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
        quick_night:
          selector:
            boolean: null
        peaceful_first_night:
          selector:
            boolean: null
        tell_charmed:
          selector:
            boolean: null
        dead_see_all:
          selector:
            boolean: null
        sheriff:
          selector:
            boolean: null
        runoff:
          selector:
            boolean: null
        last_words:
          selector:
            boolean: null
        untimed_discussion:
          selector:
            boolean: null
        mystery_deal:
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
        both_potions:
          selector:
            boolean: null
        blind_witch:
          selector:
            boolean: null
        loyal_lovers:
          selector:
            boolean: null
        cupid_wins:
          selector:
            boolean: null
        accusations:
          selector:
            boolean: null
        play_to_the_end:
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
          - quick_classic
          - short_game
          - chaos
          - mafia_first_game
          - mafia_classic
          - single_night_first_game
          - single_night_classic
          custom_value: true
suggest_deal: null
surprise_deal: null
save_deal:
  fields:
    name:
      required: true
      example: Friday
      selector:
        text: null
    replace:
      default: true
      selector:
        boolean: null
delete_deal:
  fields:
    name:
      required: true
      example: Friday
      selector:
        text: null
save_card:
  fields:
    name:
      required: true
      example: Baker
      selector:
        text: null
    text:
      selector:
        text:
          multiline: true
    emblem:
      default: anvil
      selector:
        select:
          options:
          - anvil
          - beer-stein
          - candle-light
          - cat
          - crown
          - domino-mask
          - hood
          - key
          - lantern-flame
          - quill-ink
          - rose
          - sickle
    side:
      default: village
      selector:
        select:
          translation_key: side
          options:
          - village
          - wolves
    replace:
      default: true
      selector:
        boolean: null
delete_card:
  fields:
    name:
      required: true
      example: Baker
      selector:
        text: null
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
set_spoken_name:
  fields:
    name:
      required: true
      example: Ann
      selector:
        text: null
    spoken:
      example: Shivawn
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
          max: 24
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
          max: 24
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
next_round: null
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
say:
  fields:
    message:
      required: true
      example: The pizza is here.
      selector:
        text: null
skip_teaching:
  fields:
    skip:
      default: true
      selector:
        boolean: null
skip_to_end: null
end_game: null
clear_table: null
sound_check: null
show_on_tv: null
renew_tv_code: null
get_table: null
get_links: null
get_recap: null
get_history: null
get_records:
  fields:
    season:
      example: all
      selector:
        text: null
    all:
      selector:
        boolean: null
new_season:
  fields:
    name:
      required: true
      example: Winter
      selector:
        text: null
rename_person:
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
    merge:
      selector:
        boolean: null
forget_person:
  fields:
    name:
      required: true
      example: Ann
      selector:
        text: null
export_history: null
clear_history: null
