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
    vote: { name: A vote begins, default: [], selector: *scenes }
    over: { name: The game is won, default: [], selector: *scenes }
    idle: { name: The game is ended or put away, default: [], selector: *scenes }

mode: queued

triggers:
  - trigger: state
    entity_id: sensor.werewolf_phase
    not_from: [unavailable, unknown]
    to: [lobby, night, dawn, discussion, vote, over, idle]

variables:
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
  - wait_template: >-
      {{ trigger.to_state.state == 'night'
         or not state_attr(trigger.entity_id, 'eyes_closed') }}
  - repeat:
      for_each: "{{ scenes[trigger.to_state.state] }}"
      sequence:
        - action: homeassistant.turn_on
          continue_on_error: true
          target:
            entity_id: "{{ repeat.item }}"
