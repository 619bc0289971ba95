blueprint:
  name: "Werewolf: game night"
  description: Opens a lobby, invites the household, and puts the QR code on the TV.
  domain: script
  input:
    ruleset:
      name: Game
      default: werewolf
      selector:
        select:
          options:
            - { value: werewolf, label: Werewolf }
            - { value: mafia, label: Mafia }
    phones:
      name: Phones to invite
      description: Leave this empty to invite every phone.
      default: []
      selector:
        device:
          multiple: true
          filter:
            integration: mobile_app
    before:
      name: Before the lobby opens
      description: Switch the TV on, for example.
      default: []
      selector:
        action:

mode: single

sequence:
  - sequence: !input before
  - action: werewolf.new_game
    data:
      ruleset: !input ruleset
  - action: werewolf.invite
    data:
      device_id: !input phones
  - action: werewolf.show_on_tv
    continue_on_error: true
