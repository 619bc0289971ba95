name: the most votes put a player out
seats: {Ann: werewolf, Bo: villager, Cy: villager, Di: villager, Ed: villager}
phases:
  - night: []
  - day: [Ann vote Ed, Bo vote Ed, Cy vote Ed, Di abstain, Ed vote Ann]
expect: {dead: [Ed]}
---
name: a plurality is enough
seats: {Ann: werewolf, Bo: villager, Cy: villager, Di: villager, Ed: villager}
phases:
  - night: []
  - day: [Ann vote Ed, Bo vote Ed, Cy vote Di, Di vote Cy, Ed vote Ann]
expect: {dead: [Ed]}
---
name: a tie means nobody
seats: {Ann: werewolf, Bo: villager, Cy: villager, Di: villager, Ed: villager}
phases:
  - night: []
  - day: [Ann vote Ed, Bo vote Ed, Cy vote Di, Ed vote Di, Di vote Cy]
expect: {dead: []}
---
name: as many abstains as votes means nobody
seats: {Ann: werewolf, Bo: villager, Cy: villager, Di: villager, Ed: villager}
phases:
  - night: []
  - day: [Ann vote Ed, Bo vote Ed, Cy abstain, Di abstain, Ed vote Ann]
expect: {dead: []}
---
name: silence counts as an abstain
seats: {Ann: werewolf, Bo: villager, Cy: villager, Di: villager, Ed: villager}
phases:
  - night: []
  - day: [Ann vote Ed, Bo vote Ed]
expect: {dead: []}
---
name: a vote can be changed, also to oneself
seats: {Ann: werewolf, Bo: villager, Cy: villager, Di: villager, Ed: villager}
phases:
  - night: []
  - day: [Cy vote Ann, Di vote Ann, Ed vote Ann, Cy vote Ed, Di vote Ed, Ed vote Ed]
expect: {dead: [Ed]}
---
name: the dead neither vote, nor abstain, nor get votes
seats: {Ann: werewolf, Bo: villager, Cy: villager, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Ann attack Flo]
  - day: [Flo vote Ann, Di vote Flo, Ann vote Ed, Bo vote Ed, Cy vote Ed]
expect: {dead: [Ed, Flo], refused: [Flo vote Ann, Di vote Flo]}
---
name: the Idiot stays in the first time, and loses his vote
seats: {Ann: werewolf, Bo: idiot, Cy: villager, Di: villager, Ed: villager}
phases:
  - night: []
  - day: [Ann vote Bo, Cy vote Bo, Di vote Bo]
  - night: []
  - day: [Bo vote Ann, Bo abstain]
expect: {dead: [], refused: [Bo vote Ann, Bo abstain]}
---
name: the Idiot is not counted among the abstains
seats: {Ann: werewolf, Bo: idiot, Cy: villager, Di: villager, Ed: villager}
phases:
  - night: []
  - day: [Ann vote Bo, Cy vote Bo, Di vote Bo]
  - night: []
  - day: [Ann vote Ed, Cy vote Ed, Di vote Cy]
expect: {dead: [Ed]}
---
name: voted out again, the Idiot dies
seats: {Ann: werewolf, Bo: idiot, Cy: villager, Di: villager, Ed: villager}
phases:
  - night: []
  - day: [Ann vote Bo, Cy vote Bo, Di vote Bo]
  - night: []
  - day: [Ann vote Bo, Cy vote Bo, Di vote Bo]
expect: {dead: [Bo]}
---
name: the Raven's mark counts two votes
seats: {Ann: werewolf, Bo: raven, Cy: villager, Di: villager, Ed: villager}
phases:
  - night: [Bo mark Ed]
  - day: [Ann vote Ed, Bo vote Di, Cy vote Di]
expect: {dead: [Ed]}
---
name: the mark alone can tie
seats: {Ann: werewolf, Bo: raven, Cy: villager, Di: villager, Ed: villager}
phases:
  - night: [Bo mark Ed]
  - day: [Ann vote Di, Bo vote Di, Cy vote Ann, Di vote Bo, Ed vote Cy]
expect: {dead: []}
---
name: the mark counts for one day, and may be set again or on the Raven
seats: {Ann: werewolf, Bo: raven, Cy: villager, Di: villager, Ed: villager}
phases:
  - night: [Bo mark Bo]
  - day: []
  - night: [Bo mark Bo]
  - day: []
  - night: []
  - day: [Ann vote Bo, Cy vote Di]
expect: {dead: []}
---
name: the mark stands if the Raven dies
seats: {Ann: werewolf, Bo: raven, Cy: villager, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Ann attack Bo, Bo mark Flo]
  - day: [Ann vote Flo, Cy vote Di, Ed vote Di]
expect: {dead: [Bo, Flo]}
---
name: the mark lapses if its target dies
seats: {Ann: werewolf, Bo: raven, Cy: villager, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Ann attack Flo, Bo mark Flo]
  - day: [Ann vote Ed, Bo vote Ed, Cy vote Di, Di vote Cy]
expect: {dead: [Ed, Flo]}
---
name: the mark lapses if its target leaves
seats: {Ann: werewolf, Bo: raven, Cy: villager, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Bo mark Flo]
  - day: [host remove Flo, Ann vote Ed, Bo vote Ed, Cy vote Di, Di vote Cy]
expect: {dead: [Ed, Flo]}
---
name: the Tanner wins alone by being voted out
seats: {Ann: werewolf, Bo: tanner, Cy: villager, Di: villager, Ed: villager}
phases:
  - night: []
  - day: [Ann vote Bo, Cy vote Bo, Di vote Bo]
  - night: [Ann attack Cy]
expect: {dead: [Bo], outcome: tanner, winners: [Bo], refused: [Ann attack Cy]}
---
name: any other death of the Tanner is a loss
seats: {Ann: werewolf, Bo: tanner, Cy: villager, Di: villager, Ed: villager}
phases:
  - night: [Ann attack Bo]
  - day: [Cy vote Ann, Di vote Ann, Ed vote Ann]
expect: {dead: [Ann, Bo], outcome: village, winners: [Cy, Di, Ed]}
