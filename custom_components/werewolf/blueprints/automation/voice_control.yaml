blueprint:
  name: "Werewolf: voice control"
  description: >-
    Host a game through Assist. Change the sentences to suit your language.
    Everyone at the table hears the answers, and none of them is a secret.
  domain: automation
  input:
    start:
      name: Start
      description: Opens a lobby, or deals if one is open.
      default:
        - start [a|the] game [of werewolf]
        - (start|play) werewolf
      selector: &sentences
        text:
          multiple: true
    pause:
      name: Pause
      default: ["pause the [werewolf] game"]
      selector: *sentences
    resume:
      name: Resume
      default: ["(resume|continue) the [werewolf] game"]
      selector: *sentences
    more_time:
      name: More time
      default: ["[give us] more time"]
      selector: *sentences
    alive:
      name: Who is alive
      default: ["(who is|who's) [still] alive"]
      selector: *sentences
    done:
      name: Answer when it worked
      default: Done.
      selector:
        text:
    refused:
      name: Answer when it did not
      default: That is not possible right now. The Werewolf panel shows where the game stands.
      selector:
        text:

mode: parallel

triggers:
  - { trigger: conversation, id: start, command: !input start }
  - { trigger: conversation, id: pause, command: !input pause }
  - { trigger: conversation, id: resume, command: !input resume }
  - { trigger: conversation, id: extend, command: !input more_time }
  - { trigger: conversation, id: alive, command: !input alive }

variables:
  done: !input done
  refused: !input refused
  watched: [sensor.werewolf_phase, binary_sensor.werewolf_paused, sensor.werewolf_deadline]
  before: "{{ watched | map('states') | list }}"
  start: "{{ 'start_game' if is_state('sensor.werewolf_phase', 'lobby') else 'new_game' }}"

actions:
  - if:
      - { condition: trigger, id: alive }
    then:
      - set_conversation_response: >-
          {{ states('sensor.werewolf_living') | regex_replace('[<>\\[\\]&]', ' ') ~ '.'
             if is_state('binary_sensor.werewolf_running', 'on') else refused }}
    else:
      - action: "werewolf.{{ start if trigger.id == 'start' else trigger.id }}"
        continue_on_error: true
      - set_conversation_response: >-
          {{ done if watched | map('states') | list != before else refused }}
