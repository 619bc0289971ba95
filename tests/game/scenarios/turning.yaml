name: the Cursed turns, hunts, and an earlier look stands
seats: {Ann: werewolf, Bo: cursed, Cy: seer, Di: villager, Ed: villager, Flo: villager, Gus: villager}
phases:
  - night: [Ann attack Bo, Cy inspect Bo]
  - day: []
  - night: [Ann attack Bo, Bo attack Di, Cy inspect Bo]
expect: {dead: [Di], turned: [Bo], seen: [[Bo, false], [Bo, true]], refused: [Ann attack Bo]}
---
name: a turn comes before the win check
seats: {Ann: werewolf, Bo: cursed, Cy: villager, Di: villager}
phases:
  - night: [Ann attack Bo]
expect: {dead: [], turned: [Bo], outcome: wolves, winners: [Ann, Bo]}
---
name: a shield or the potion keeps the Cursed as he is
seats: {Ann: werewolf, Bo: cursed, Cy: bodyguard, Di: witch, Ed: villager}
phases:
  - night: [Ann attack Bo, Cy protect Bo]
  - day: []
  - night: [Ann attack Bo, Di heal Bo]
expect: {dead: []}
---
name: a Cursed who is also poisoned dies as a villager
seats: {Ann: werewolf, Bo: cursed, Cy: witch, Di: villager, Ed: villager}
phases:
  - night: [Ann attack Bo, Cy poison Bo]
  - day: [Cy vote Ann, Di vote Ann, Ed vote Ann]
expect: {dead: [Ann, Bo], outcome: village, winners: [Bo, Cy, Di, Ed]}
---
name: the Wild Child takes the place of the last wolf, who was his model
seats: {Ann: werewolf, Bo: wild_child, Cy: villager, Di: villager, Ed: villager}
phases:
  - night: [Bo idolise Bo, Bo idolise Ann]
  - day: [Cy vote Ann, Di vote Ann, Ed vote Ann]
  - night: [Bo attack Cy, Bo idolise Di]
expect: {dead: [Ann, Cy], turned: [Bo], refused: [Bo idolise Bo, Bo idolise Di]}
---
name: a Wild Child who is shot by his dying model has not turned
seats: {Ann: werewolf, Bo: wild_child, Cy: hunter, Di: villager, Ed: villager}
phases:
  - night: [Bo idolise Cy, Ann attack Cy, Cy shoot Bo]
expect: {dead: [Bo, Cy]}
---
name: the Wild Child turns when his model leaves
seats: {Ann: werewolf, Bo: wild_child, Cy: villager, Di: villager, Ed: villager}
phases:
  - night: [Bo idolise Cy]
  - day: [host remove Cy]
expect: {dead: [Cy], turned: [Bo], outcome: wolves, winners: [Ann, Bo]}
---
name: a turn makes lovers mixed
seats: {Ann: werewolf, Bo: cursed, Cy: cupid, Di: villager}
phases:
  - night: [Cy link Bo Cy, Ann attack Bo]
expect: {dead: [], turned: [Bo], outcome: wolves, winners: [Ann]}
