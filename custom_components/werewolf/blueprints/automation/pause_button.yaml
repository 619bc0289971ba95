blueprint:
  name: "Werewolf: pause button"
  description: One press pauses the game, and the next resumes it.
  domain: automation
  input:
    press:
      name: The button's press
      selector:
        trigger:

mode: single
max_exceeded: silent

triggers: !input press

conditions:
  - condition: werewolf.is_running

actions:
  - { action: werewolf.get_table, response_variable: table }
  - action: "werewolf.{{ 'resume' if table.paused else 'pause' }}"
