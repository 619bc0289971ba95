blueprint:
  name: "Werewolf: a scene or script for each phase"
  description: >-
    Close the covers at nightfall, light the fireplace for the vote, set WLED to a
    preset. Leave out the phases that you do not need.
  domain: automation
  input:
    lobby:
      name: A lobby opens
      default: []
      selector: &scenes
        entity:
          multiple: true
          filter:
            - domain: [scene, script]
    night: { name: Night falls, default: [], selector: *scenes }
    dawn: { name: Dawn breaks, default: [], selector: *scenes }
    discussion: { name: The discussion begins, default: [], selector: *scenes }
    vote:
      name: A vote begins
      description: Each time that everyone votes, so also for an election and a runoff.
      default: []
      selector: *scenes
    over: { name: The game is won, default: [], selector: *scenes }
    idle: { name: The game is ended or put away, default: [], selector: *scenes }
    phase_sensor:
      name: Phase sensor
      description: Change this only if you have given the sensor another entity ID.
      default: sensor.werewolf_phase
      selector:
        entity:
          filter:
            - { integration: werewolf, domain: sensor, device_class: enum }

mode: queued

triggers:
  - trigger: state
    entity_id: !input phase_sensor
    not_from: [unavailable, unknown]
    to: [lobby, night, discussion, over, idle]
  # The phase is dawn again after a Hunter's shot.
  - { trigger: state, entity_id: !input phase_sensor, from: night, to: dawn }
  # The phase is also vote for the Sheriff's decision and the pleas, and stays so for the runoff.
  - { trigger: event, id: vote, event_type: werewolf_event, event_data: { type: vote } }

variables:
  phase_sensor: !input phase_sensor
  phase: "{{ 'vote' if trigger.id == 'vote' else trigger.to_state.state }}"
  scenes:
    lobby: !input lobby
    night: !input night
    dawn: !input dawn
    discussion: !input discussion
    vote: !input vote
    over: !input over
    idle: !input idle

actions:
  # A game that is ended in the night has eyes to close before any light may come up.
  - wait_template: "{{ phase == 'night' or not state_attr(phase_sensor, 'eyes_closed') }}"
  - repeat:
      for_each: "{{ scenes[phase] }}"
      sequence:
        - action: homeassistant.turn_on
          continue_on_error: true
          target:
            entity_id: "{{ repeat.item }}"
