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

actions:
  # An action that is refused ends the sequence below, and then this answer stands.
  - set_conversation_response: "{{ refused }}"
  - continue_on_error: true
    sequence:
      - { action: werewolf.get_table, response_variable: table }
      - if:
          - { condition: trigger, id: alive }
        then:
          - condition: werewolf.is_running
          - set_conversation_response: >-
              {{ table.seats | selectattr('alive') | map(attribute='name') | join(', ')
                 | regex_replace('[<>\\[\\]&]', ' ') }}.
        else:
          - variables:
              start: "{{ 'start_game' if table.phase == 'lobby' else 'new_game' }}"
          - action: "werewolf.{{ start if trigger.id == 'start' else trigger.id }}"
          - set_conversation_response: "{{ done }}"
