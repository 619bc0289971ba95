name: "line 1: a Werewolf is out, and the village wins"
ruleset: single_night
seats: { Ann: werewolf, Bo: seer, Cy: villager, Di: minion }
centre: [werewolf, robber, troublemaker]
phases:
  - night: []
  - day: [Bo vote Ann, Cy vote Ann, Ann vote Bo]
expect: { dead: [Ann], outcome: village, winners: [Bo, Cy], saw: {} }
---
name: "line 1: a Tanner who is out with a Werewolf wins with the village"
ruleset: single_night
seats: { Ann: werewolf, Bo: tanner, Cy: villager, Di: villager }
centre: [werewolf, robber, seer]
phases:
  - night: []
  - day: [Bo vote Ann, Cy vote Ann, Ann vote Bo, Di vote Bo]
expect: { dead: [Ann, Bo], outcome: village, winners: [Bo, Cy, Di], saw: {} }
---
name: "line 1: a Tanner who is not out loses"
ruleset: single_night
seats: { Ann: werewolf, Bo: tanner, Cy: villager }
centre: [werewolf, robber, seer]
phases:
  - night: []
  - day: [Bo vote Ann, Cy vote Ann]
expect: { dead: [Ann], outcome: village, winners: [Cy], saw: {} }
---
name: "line 1: with nobody of the village to win, it is a draw"
ruleset: single_night
seats: { Ann: werewolf, Bo: werewolf, Cy: minion }
centre: [villager, robber, seer]
phases:
  - night: []
  - day: [Bo vote Ann, Cy vote Ann]
expect: { dead: [Ann], outcome: draw, saw: {} }
---
name: "line 2: the Tanner is out, and the wolves do not win"
ruleset: single_night
seats: { Ann: werewolf, Bo: tanner, Cy: villager }
centre: [werewolf, robber, seer]
phases:
  - night: []
  - day: [Ann vote Bo, Cy vote Bo]
expect: { dead: [Bo], outcome: tanner, winners: [Bo], saw: {} }
---
name: "line 3: the wolves win with the Minion, who may be out"
ruleset: single_night
seats: { Ann: werewolf, Bo: minion, Cy: villager }
centre: [werewolf, robber, seer]
phases:
  - night: []
  - day: [Ann vote Bo, Cy vote Bo]
expect: { dead: [Bo], outcome: wolves, winners: [Ann, Bo], saw: {} }
---
name: "line 3: one vote each puts nobody out"
ruleset: single_night
seats: { Ann: werewolf, Bo: seer, Cy: villager }
centre: [werewolf, robber, troublemaker]
phases:
  - night: []
  - day: [Ann vote Bo, Bo vote Cy, Cy vote Ann]
expect: { dead: [], outcome: wolves, winners: [Ann], saw: {} }
---
name: "line 4: no wolf is at the table, and nobody is out"
ruleset: single_night
seats: { Ann: seer, Bo: minion, Cy: tanner }
centre: [werewolf, werewolf, robber]
phases:
  - night: []
  - day: []
expect: { dead: [], outcome: village, winners: [Ann], saw: {} }
---
name: "line 4: no wolf is at the table, and only the Minion is out"
ruleset: single_night
seats: { Ann: seer, Bo: minion, Cy: villager }
centre: [werewolf, werewolf, robber]
phases:
  - night: []
  - day: [Ann vote Bo, Cy vote Bo]
expect: { dead: [Bo], outcome: village, winners: [Ann, Cy], saw: {} }
---
name: "line 5: the Minion wins alone if a villager is out, even beside him"
ruleset: single_night
seats: { Ann: seer, Bo: minion, Cy: villager, Di: villager }
centre: [werewolf, werewolf, robber]
phases:
  - night: []
  - day: [Ann vote Bo, Cy vote Bo, Bo vote Ann, Di vote Ann]
expect: { dead: [Ann, Bo], outcome: wolves, winners: [Bo], saw: {} }
---
name: "line 6: a villager is out, and there was nobody to find"
ruleset: single_night
seats: { Ann: seer, Bo: villager, Cy: villager }
centre: [werewolf, werewolf, robber]
phases:
  - night: []
  - day: [Ann vote Bo, Cy vote Bo]
expect: { dead: [Bo], outcome: draw, saw: {} }
---
name: the Hunter takes the wolf along, with secret ballots too
ruleset: single_night
rules: { ballots: secret }
seats: { Ann: werewolf, Bo: hunter, Cy: villager }
centre: [werewolf, robber, seer]
phases:
  - night: []
  - day: [Ann vote Bo, Cy vote Bo, Bo vote Ann]
expect: { dead: [Ann, Bo], outcome: village, winners: [Bo, Cy], saw: {} }
---
name: the Hunter's card shoots for whoever holds it, and may hit the Tanner
ruleset: single_night
seats: { Ann: robber, Bo: hunter, Cy: tanner, Di: werewolf }
centre: [werewolf, villager, seer]
phases:
  - night: [Ann rob Bo]
  - day: [Bo vote Ann, Di vote Ann, Ann vote Cy]
expect:
  dead: [Ann, Cy]
  outcome: tanner
  winners: [Cy]
  held: { Ann: hunter, Bo: robber }
  saw: { Ann: [hunter] }
---
name: a Hunter who has cast no ballot takes nobody along
ruleset: single_night
seats: { Ann: werewolf, Bo: hunter, Cy: villager }
centre: [werewolf, robber, seer]
phases:
  - night: []
  - day: [Ann vote Bo, Cy vote Bo, Bo vote Bo, Bo abstain, Bo shoot Ann]
expect:
  dead: [Bo]
  outcome: wolves
  winners: [Ann]
  refused: [Bo vote Bo, Bo abstain, Bo shoot Ann]
  saw: {}
---
name: a wolf who has left counts for no line, and votes for him are void
ruleset: single_night
seats: { Ann: werewolf, Bo: seer, Cy: villager, Di: villager }
centre: [werewolf, robber, troublemaker]
phases:
  - night: []
  - day: [Bo vote Ann, Cy vote Ann, host remove Ann, Di vote Ann]
expect: { dead: [Ann], outcome: village, winners: [Bo, Cy, Di], refused: [Di vote Ann], saw: {} }
---
name: a Drunk who leaves in the night keeps his card, and does not win
ruleset: single_night
seats: { Ann: drunk, Bo: seer, Cy: villager, Di: villager }
centre: [werewolf, werewolf, robber]
phases:
  - night: [host remove Ann]
  - day: []
expect: { dead: [Ann], outcome: village, winners: [Bo, Cy, Di], saw: {} }
---
name: an owner's card on the wolves' side is a Minion, and other games' rules change nothing
ruleset: single_night
rules: { peaceful_first_night: true, last_words: true, sheriff: true, runoff: true, reveal: role }
seats: { Ann: "wolves:Fence", Bo: "village:Baker", Cy: seer }
centre: [werewolf, werewolf, robber]
phases:
  - night: [Cy inspect Ann]
  - day: [Ann vote Bo, Cy vote Bo]
expect: { dead: [Bo], outcome: wolves, winners: [Ann], saw: { Cy: ["wolves:Fence"] } }
