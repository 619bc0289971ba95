"""The templates of the stock view's Markdown cards. They draw the board sensor, and have no words.

A Markdown card allows no styles, so sizes are made of `<big>`, each of which is a step of 20%.
"""

FRAME = r"""
{#- The board is found whatever its entity ID is. -#}
{%- set ids = ['sensor.werewolf_board']
  + integration_entities('Werewolf') + integration_entities('werewolf') -%}
{%- set id = ids | select('match', 'sensor') | select('is_state_attr', 'kind', 'board')
  | first | default(none) -%}
{#- At night the text is dim, so that it lights no face. -#}
{%- set white, gold, lilac, grey = ['#8a8a9c', '#94845f', '#8a8a9c', '#7b7b8d']
  if id and state_attr(id, 'dark') else ['#f5f0e3', '#f0c674', '#b8bbd1', '#9a9db3'] -%}
{%- set nothing = '\u200b' -%}

{#- Every text goes through this, which escapes it. A size of -1 is a step down. -#}
{%- macro show(text, size, colour) -%}
  <font color="{{ colour }}">{{ '<big>' * size }}{{ '<small>' * -size }}{{ text | e }}
  {{- '</small>' * -size }}{{ '</big>' * size }}</font>
{%- endmacro -%}

{#- The largest size at which a text is no longer than `room` letters of size 0. -#}
{%- macro fit(text, room, smallest, largest) -%}
  {%- set letters = 1 + text | length + 0.25 * text | regex_findall('[A-Z]') | length
    + 0.7 * text | regex_findall('[MWmw@\u2e80-\U0010ffff]') | length -%}
  {{- [smallest, (room / letters) | log(1.2) | round(0, 'floor') | int, largest] | sort | median -}}
{%- endmacro -%}

{#- Markdown is not read inside an HTML block, which lasts until an empty line. -#}
{%- filter replace('\n', ' ') -%}
<table role="presentation" width="94%" align="center"><tr><td><h4><font size="BASE_SIZE">
{% if id %}{% set board = states[id].attributes %}
CONTENT
{% endif %}
</font></h4></td></tr></table>
{%- endfilter -%}
"""
"""What every card has round its `CONTENT`. It is a heading, since that has the closest lines."""

HEADING = """
{#- The clock is a picture that counts down by itself. This template renews it every minute. -#}
{% macro digits(seconds) %}{{ '%d:%02d' % (seconds // 60, seconds % 60) }}{% endmacro %}
{% macro countdown(left) %}
  {% set first = left | round(0, 'ceil') | int %}
  {% set frames = range(first, [first - 75, -1] | max, -1) %}
  <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 240 90" font-size="84" font-weight="bold"
    font-family="Roboto, sans-serif" text-anchor="end"><g>
  {% for n in frames %}<text x="240" y="{{ 100 * loop.index0 + 76 }}"
    fill="{{ white if n > 10 else gold }}">{{ digits(n) }}</text>{% endfor %}
  <animateTransform attributeName="transform" calcMode="discrete" fill="freeze"
    begin="{{ '%.3f' % (left - first) }}s" dur="{{ frames | length }}s"
    values="{% for n in frames %}{{ ';' * (not loop.first) }}0,{{ -100 * loop.index0 }}
      {%- endfor %}"/>
  </g></svg>
{% endmacro %}
<table role="presentation" width="100%"><tr>
  <td>{% set title = states(id) %}
    {{ show(title, fit(title, 42 if board.deadline else 62, 3, 7) | int, gold) }}</td>
  <td align="right" width="{{ '34%' if board.deadline else '1' }}">
  {% if board.deadline %}
    {% set left = [as_timestamp(board.deadline) - as_timestamp(now()), 0] | max %}
    <img width="100%" alt="{{ digits(left | round(0, 'ceil')) }}"
      src="data:image/svg+xml;base64,{{ countdown(left) | trim | base64_encode }}">
  {% endif %}</td>
  <td width="1">{{ show(nothing, 9, gold) }}</td>
</tr></table>
"""

STAGE = """
{% set texts = board.lines + board.tally | map(attribute='options') | list + [board.caption] %}
{#- A short text takes up a whole line all the same. -#}
{% set size = fit(texts | join('.' * 30), 1100, -1, 3) | int %}
{% if board.question %}
  <div>{{ show(board.question, fit(board.question, 56, 2, 5) | int, white) }}</div>
{% endif %}
{% if board.progress %}<div>{{ show(board.progress, 3, lilac) }}</div>{% endif %}
{% if board.tally %}
  {% set most = board.tally | map(attribute='votes') | max %}
  <table role="presentation" width="100%">{% for row in board.tally %}<tr>
    <td width="9%" align="center">{{ show(row.votes, size + 1, gold) }}</td>
    {% set blocks = (8 * row.votes / (most or 1)) | round(0, 'ceil') | int %}
    <td width="20%">{{ show('█' * blocks, 0, gold) }}</td>
    <td>{{ show(row.options, size, white) }}</td>
  </tr>{% endfor %}</table>
{% endif %}
{% for line in board.lines %}<p>{{ show(line, size, white) }}</p>{% endfor %}
{% if board.join_picture or board.ranking %}
  <table role="presentation" width="100%"><tr>
  {% if board.join_picture %}
    <td width="54%" valign="top"><p><img width="94%" src="{{ board.join_picture }}"
      alt="{{ board.question | e }}"></p></td>
  {% endif %}
  <td valign="top">{% if board.ranking %}
    <p>{{ show(board.ranking_title, 2, gold) }}</p>
    {% for each in board.ranking %}<div>
      {{ show(each.name, fit(each.name, 26, -2, 2) | int, white) }}
      {{ '<br>' if board.join_picture }} {{ show(each.record, 1, lilac) }}
    </div>{% endfor %}
  {% endif %}</td></tr></table>
{% endif %}
{% if board.join_url %}
  <div>{{ show(board.join_url, fit(board.join_url, 60, -1, 3) | int, white) }}</div>
{% endif %}
{% if board.caption and board.caption not in board.lines | join(' ') %}
  <p><i>{{ show(board.caption, [size, 1 if board.join_url else 2] | min, lilac) }}</i></p>
{% endif %}
"""

SEATS = """
{% set columns = 1 if board.seats | length <= 6 else 2 %}
{% set rows = board.seats | batch(columns) | list %}
{% set largest = 5 if rows | length <= 6 else 3 if rows | length <= 9 else 2 %}
{% set room = 62 / columns %}
<table role="presentation" width="100%">{% for row in rows %}<tr>{% for seat in row %}
  {% set colour = gold if seat.in_focus else white if seat.alive else grey %}
  {% set name = show(seat.name, fit(seat.name, room, -2, largest) | int, colour) %}
  {% set notes = seat.notes | join(' · ') %}
  {% set largest_note = [largest - 2, 1] | max %}
  <td width="{{ 100 // columns }}%" valign="top">
    {#- A space of the largest size keeps each line's height, so that no seat moves. -#}
    {{ show(nothing, largest, colour) }}<bdi>
      {{- name if seat.alive else '<del>' ~ name ~ '</del>' }}</bdi><br>
    {{ show(nothing, largest_note, colour) -}}
    {{ show(notes, fit(notes, room, 0, largest_note) | int, gold if seat.in_focus else lilac) }}
  </td>
{% endfor %}</tr>{% endfor %}</table>
"""
