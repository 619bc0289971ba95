name: a player who leaves by night still acts, and is out at dawn
seats: {Ann: werewolf, Bo: seer, Cy: villager, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [host remove Bo, Bo inspect Ann]
expect: {dead: [Bo], seen: [[Ann, true]]}
---
name: nobody leaves twice
seats: {Ann: werewolf, Bo: villager, Cy: villager, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [host remove Bo, host remove Bo]
  - day: [host remove Bo]
expect: {dead: [Bo], refused: [host remove Bo, host remove Bo]}
---
name: a Hunter who leaves does not shoot, even if he was attacked
seats: {Ann: werewolf, Bo: hunter, Cy: villager, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Ann attack Bo, host remove Bo, Bo shoot Ann]
expect: {dead: [Bo], refused: [Bo shoot Ann]}
---
name: a Hunter who leaves by day does not shoot
seats: {Ann: werewolf, Bo: hunter, Cy: villager, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: []
  - day: [host remove Bo, Bo shoot Ann]
expect: {dead: [Bo], refused: [Bo shoot Ann]}
---
name: the lover of a player who leaves grieves, and does not shoot
seats: {Ann: werewolf, Bo: cupid, Cy: hunter, Di: villager, Ed: villager, Flo: villager, Gus: villager}
phases:
  - night: [Bo link Cy Di]
  - day: [host remove Di, Cy shoot Ann]
expect: {dead: [Cy, Di], refused: [Cy shoot Ann]}
---
name: a Hunter who is killed on the night that his lover leaves does shoot
seats: {Ann: werewolf, Bo: cupid, Cy: hunter, Di: villager, Ed: villager, Flo: villager, Gus: villager}
phases:
  - night: [Bo link Cy Di, host remove Di, Ann attack Cy, Cy shoot Ed]
expect: {dead: [Cy, Di, Ed]}
---
name: a Tanner who leaves has not won
seats: {Ann: werewolf, Bo: tanner, Cy: villager, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: []
  - day: [host remove Bo]
expect: {dead: [Bo]}
---
name: the win check follows at once
seats: {Ann: werewolf, Bo: villager, Cy: villager, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: []
  - day: [host remove Ann, Bo vote Cy, host remove Bo]
expect: {dead: [Ann], outcome: village, winners: [Bo, Cy, Di, Ed, Flo], refused: [Bo vote Cy, host remove Bo]}
---
name: ballots by and for a player who leaves are void, and can be cast again
seats: {Ann: werewolf, Bo: villager, Cy: villager, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: []
  - day: [Flo vote Bo, Cy vote Bo, Ann vote Flo, Bo vote Flo, host remove Flo, Ann vote Ed, Di vote Ed]
expect: {dead: [Flo]}
