name: the village wins once no wolf is alive, whatever the Minion does
seats: {Ann: werewolf, Bo: minion, Cy: villager, Di: villager, Ed: villager}
phases:
  - night: [Ann attack Cy]
  - day: [Bo vote Ann, Di vote Ann, Ed vote Ann]
expect: {dead: [Ann, Cy], outcome: village, winners: [Cy, Di, Ed]}
---
name: the wolves win at parity, and the dead Minion with them
seats: {Ann: werewolf, Bo: minion, Cy: villager, Di: villager}
phases:
  - night: [Ann attack Bo]
  - day: [Ann vote Cy, Di vote Cy]
expect: {dead: [Bo, Cy], outcome: wolves, winners: [Ann, Bo]}
---
name: the Minion counts among everyone else
seats: {Ann: werewolf, Bo: minion, Cy: villager, Di: villager}
phases:
  - night: [Ann attack Cy]
expect: {dead: [Cy]}
---
name: the win is checked when nobody has died
seats: {Ann: werewolf, Bo: villager}
phases:
  - night: []
expect: {dead: [], outcome: wolves, winners: [Ann]}
---
name: nobody alive is a draw
seats: {Ann: werewolf, Bo: witch}
phases:
  - night: [Ann attack Bo, Bo poison Ann]
expect: {dead: [Ann, Bo], outcome: draw, winners: []}
---
name: a last shot can leave nobody alive
seats: {Ann: werewolf, Bo: hunter, Cy: witch, Di: cupid}
phases:
  - night: [Di link Cy Di, Ann attack Bo, Cy poison Ann, Bo shoot Cy]
expect: {dead: [Ann, Bo, Cy, Di], outcome: draw, winners: []}
---
name: when the night leaves nobody, the Hunter has no shot
seats: {Ann: werewolf, Bo: hunter, Cy: witch, Di: serial_killer, Ed: cupid}
phases:
  - night: [Ed link Di Ed, Ann attack Bo, Di stab Cy, Cy poison Ann, host remove Ed, Bo shoot Di]
expect: {dead: [Ann, Bo, Cy, Di, Ed], outcome: draw, winners: [], refused: [Bo shoot Di]}
---
name: mixed lovers win as the last two
seats: {Ann: werewolf, Bo: cupid, Cy: villager}
phases:
  - night: [Bo link Ann Bo, Ann attack Cy]
expect: {dead: [Cy], outcome: lovers, winners: [Ann, Bo]}
---
name: two who play alone are mixed lovers
seats: {Ann: serial_killer, Bo: tanner, Cy: cupid}
phases:
  - night: [Cy link Bo Ann, Ann stab Cy]
expect: {dead: [Cy], outcome: lovers, winners: [Ann, Bo]}
---
name: a wolf and the Minion are lovers of one side
seats: {Ann: werewolf, Bo: minion, Cy: cupid}
phases:
  - night: [Cy link Ann Bo, Ann attack Cy]
expect: {dead: [Cy], outcome: wolves, winners: [Ann, Bo]}
---
name: mixed lovers do not win with their sides
seats: {Ann: werewolf, Bo: werewolf, Cy: cupid, Di: villager, Ed: villager}
phases:
  - night: [Cy link Ann Cy, Bo attack Di]
expect: {dead: [Di], outcome: wolves, winners: [Bo]}
---
name: the village wins without a mixed lover
seats: {Ann: werewolf, Bo: cupid, Cy: villager}
phases:
  - night: [Bo link Ann Bo]
  - day: [Ann vote Ann, Bo vote Ann]
expect: {dead: [Ann, Bo], outcome: village, winners: [Cy]}
---
name: a win with no winners is a draw
seats: {Ann: werewolf, Bo: cupid, Cy: tanner}
phases:
  - night: [Bo link Ann Bo]
  - day: [Ann vote Ann, Bo vote Ann]
expect: {dead: [Ann, Bo], outcome: draw, winners: []}
---
name: the Piper wins when everyone else alive is charmed, before the wolves can
seats: {Ann: werewolf, Bo: werewolf, Cy: piper, Di: villager}
phases:
  - night: [Cy charm Ann Bo, Ann attack Di]
expect: {dead: [Di], outcome: piper, winners: [Cy]}
---
name: a dead Piper does not win
seats: {Ann: werewolf, Bo: piper, Cy: villager}
phases:
  - night: [Bo charm Ann Cy, Ann attack Bo]
expect: {dead: [Bo], outcome: wolves, winners: [Ann]}
---
name: one uncharmed player is enough to stop the Piper
seats: {Ann: werewolf, Bo: piper, Cy: villager, Di: villager}
phases:
  - night: [Bo charm Ann Cy]
expect: {dead: []}
---
name: a Piper in love can still win alone
seats: {Ann: werewolf, Bo: piper, Cy: cupid}
phases:
  - night: [Cy link Bo Cy, Bo charm Ann Cy]
expect: {dead: [], outcome: piper, winners: [Bo]}
---
name: lovers as the last two come before the Piper
seats: {Ann: werewolf, Bo: piper, Cy: cupid}
phases:
  - night: [Cy link Ann Bo, Ann attack Cy, Bo charm Ann]
expect: {dead: [Cy], outcome: lovers, winners: [Ann, Bo]}
---
name: the Serial Killer wins as the last one alive
seats: {Ann: werewolf, Bo: serial_killer, Cy: villager}
phases:
  - night: [Ann attack Cy, Bo stab Ann]
expect: {dead: [Ann, Cy], outcome: serial_killer, winners: [Bo]}
---
name: no side wins while the Serial Killer lives
seats: {Ann: werewolf, Bo: serial_killer, Cy: villager}
phases:
  - night: [Ann attack Cy]
expect: {dead: [Cy]}
---
name: the White Wolf plays on past parity, and wins alone
seats: {Ann: werewolf, Bo: white_wolf, Cy: villager}
phases:
  - night: [Ann attack Cy]
  - day: []
  - night: [Bo betray Ann]
expect: {dead: [Ann, Cy], outcome: white_wolf, winners: [Bo]}
---
name: a dead White Wolf does not win with the pack
seats: {Ann: werewolf, Bo: white_wolf, Cy: villager}
phases:
  - night: []
  - day: [Ann vote Bo, Cy vote Bo]
expect: {dead: [Bo], outcome: wolves, winners: [Ann]}
