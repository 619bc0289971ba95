name: a healed victim lives, and the Hunter takes the wolf along
rules: {reveal: role}
seats: {Ann: werewolf, Bo: witch, Cy: hunter, Di: seer, Ed: villager}
phases:
  - night: [Ann attack Cy, Bo heal Cy, Di inspect Ann]
  - day: [Ann vote Cy, Bo vote Cy, Ed vote Cy, Di abstain, Cy shoot Ann]
expect: {dead: [Ann, Cy], outcome: village, winners: [Bo, Cy, Di, Ed], seen: [[Ann, true]]}
---
name: the Hunter's first shot is final, and nothing stops it
seats: {Ann: werewolf, Bo: hunter, Cy: bodyguard, Di: elder, Ed: villager, Flo: villager, Gus: villager}
phases:
  - night: [Cy protect Di, Ann attack Bo, Bo shoot Di, Bo shoot Ann]
expect: {dead: [Bo, Di], refused: [Bo shoot Ann]}
---
name: a silent Hunter forfeits
seats: {Ann: werewolf, Bo: hunter, Cy: villager, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Ann attack Bo]
  - day: [Bo shoot Ann]
expect: {dead: [Bo], refused: [Bo shoot Ann]}
---
name: a living Hunter does not shoot
seats: {Ann: werewolf, Bo: hunter, Cy: villager, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Bo shoot Ann]
expect: {dead: [], refused: [Bo shoot Ann]}
---
name: a poisoned Hunter shoots, but not at the dead
seats: {Ann: werewolf, Bo: hunter, Cy: witch, Di: villager, Ed: villager, Flo: villager, Gus: villager}
phases:
  - night: [Ann attack Di, Cy poison Bo, Bo shoot Di, Bo shoot Ed]
expect: {dead: [Bo, Di, Ed], refused: [Bo shoot Di]}
---
name: the shot comes before the win check
seats: {Ann: werewolf, Bo: hunter, Cy: villager}
phases:
  - night: [Ann attack Bo, Bo shoot Ann]
expect: {dead: [Ann, Bo], outcome: village, winners: [Bo, Cy]}
---
name: a Hunter with nobody left to shoot
seats: {Ann: werewolf, Bo: hunter, Cy: serial_killer, Di: witch}
phases:
  - night: [Ann attack Bo, Cy stab Di, Di poison Cy, Bo shoot Ann]
expect: {dead: [Ann, Bo, Cy, Di], outcome: draw, winners: []}
---
name: a shot Tanner has lost, and a shot Idiot dies
seats: {Ann: werewolf, Bo: hunter, Cy: tanner, Di: idiot, Ed: villager, Flo: villager, Gus: villager}
phases:
  - night: [Ann attack Cy]
  - day: [Ann vote Bo, Ed vote Bo, Flo vote Bo, Gus vote Bo, Bo shoot Di]
expect: {dead: [Bo, Cy, Di]}
---
name: a lover dies of grief, and no shield stops it
seats: {Ann: werewolf, Bo: cupid, Cy: bodyguard, Di: villager, Ed: villager, Flo: villager, Gus: villager}
phases:
  - night: [Bo link Di Ed, Cy protect Ed, Ann attack Di]
expect: {dead: [Di, Ed]}
---
name: Cupid may link himself, but needs two different players
seats: {Ann: werewolf, Bo: cupid, Cy: villager, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Bo link Bo Cy, Bo link Di Di, Bo link Di]
  - day: [Ann vote Cy, Di vote Cy, Ed vote Cy, Flo vote Cy]
expect: {dead: [Bo, Cy], refused: [Bo link Di Di, Bo link Di]}
---
name: Cupid acts on the first night only
seats: {Ann: werewolf, Bo: cupid, Cy: villager, Di: villager, Ed: villager, Flo: villager, Gus: villager}
phases:
  - night: [Bo link Cy Di]
  - day: []
  - night: [Bo link Ed Flo, Ann attack Ed]
expect: {dead: [Ed], refused: [Bo link Ed Flo]}
---
name: lovers may harm each other
seats: {Ann: werewolf, Bo: cupid, Cy: villager, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Bo link Ann Cy, Ann attack Cy]
expect: {dead: [Ann, Cy], outcome: village, winners: [Bo, Di, Ed, Flo]}
---
name: lovers who die in one night die once
seats: {Ann: werewolf, Bo: cupid, Cy: serial_killer, Di: villager, Ed: villager, Flo: villager, Gus: villager}
phases:
  - night: [Bo link Di Ed, Ann attack Di, Cy stab Ed]
expect: {dead: [Di, Ed]}
---
name: a Hunter who dies of grief shoots
seats: {Ann: werewolf, Bo: cupid, Cy: hunter, Di: villager, Ed: villager, Flo: villager, Gus: villager}
phases:
  - night: [Bo link Cy Di, Ann attack Di, Cy shoot Ed]
expect: {dead: [Cy, Di, Ed]}
---
name: grief follows a shot
seats: {Ann: werewolf, Bo: cupid, Cy: hunter, Di: villager, Ed: villager, Flo: villager, Gus: villager}
phases:
  - night: [Bo link Di Ed, Ann attack Cy, Cy shoot Di]
expect: {dead: [Cy, Di, Ed]}
---
name: no grief and no shot follow the Tanner's win
seats: {Ann: werewolf, Bo: cupid, Cy: tanner, Di: hunter, Ed: villager, Flo: villager}
phases:
  - night: [Bo link Cy Di]
  - day: [Ann vote Cy, Bo vote Cy, Ed vote Cy, Flo vote Cy, Di shoot Ann]
expect: {dead: [Cy], outcome: tanner, winners: [Cy], refused: [Di shoot Ann]}
---
name: a Tanner who dies of grief has lost
seats: {Ann: werewolf, Bo: cupid, Cy: tanner, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Bo link Cy Di]
  - day: [Ann vote Di, Bo vote Di, Ed vote Di, Flo vote Di]
expect: {dead: [Cy, Di]}
---
name: a pardoned Idiot's lover does not grieve
seats: {Ann: werewolf, Bo: cupid, Cy: idiot, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Bo link Cy Di]
  - day: [Ann vote Cy, Bo vote Cy, Ed vote Cy, Flo vote Cy]
expect: {dead: []}
