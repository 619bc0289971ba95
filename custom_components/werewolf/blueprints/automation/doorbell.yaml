blueprint:
  name: "Werewolf: pause for the doorbell"
  description: >-
    Pauses the game when the doorbell rings. At night, everyone is told to close
    their eyes before the lights come up.
  domain: automation
  input:
    doorbell:
      name: Doorbell
      selector:
        entity:
          filter:
            - domain: [binary_sensor, event, input_button]

mode: single
max_exceeded: silent

triggers:
  - trigger: state
    entity_id: !input doorbell
    not_from: [unavailable]
    not_to: [unavailable, unknown, "off"]

conditions:
  - condition: werewolf.is_running

actions:
  - { action: werewolf.get_table, response_variable: table }
  - condition: "{{ not table.paused }}"
  - action: werewolf.pause
