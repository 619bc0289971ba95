name: the Sheriff's ballot counts twice
rules: {sheriff: true}
seats: {Ann: werewolf, Bo: villager, Cy: villager, Di: villager, Ed: villager}
phases:
  - night: []
  - day: [Bo elect Bo, Ann done, Bo vote Cy, Ann vote Cy, Cy vote Di, Di vote Ed, Ed vote Di]
expect: {dead: [Cy], sheriff: Bo}
---
name: a silent Sheriff is two abstentions, and there is one election
rules: {sheriff: true}
seats: {Ann: werewolf, Bo: villager, Cy: villager, Di: villager, Ed: villager}
phases:
  - night: []
  - day: [Ann elect Bo, Ann vote Cy, Di vote Cy, Cy vote Di, Ed vote Ann]
  - night: []
  - day: [Ann elect Ann]
expect: {dead: [], sheriff: Bo, refused: [Ann elect Ann]}
---
name: the Sheriff decides a tie, among the tied only
rules: {sheriff: true, runoff: true}
seats: {Ann: werewolf, Bo: villager, Cy: villager, Di: villager, Ed: villager}
phases:
  - night: []
  - day: [Bo elect Bo, Bo vote Cy, Ann vote Di, Cy vote Di, Di vote Ed, Ed vote Ann, Bo decide Ed, Bo decide Di]
expect: {dead: [Di], sheriff: Bo, refused: [Bo decide Ed]}
---
name: a silent Sheriff leaves a tie as it is
rules: {sheriff: true}
seats: {Ann: werewolf, Bo: villager, Cy: villager, Di: villager, Ed: villager}
phases:
  - night: []
  - day: [Bo elect Bo, Bo vote Cy, Ann vote Di, Cy vote Di, Di vote Ed, Ed vote Ann, Ann revote Di]
expect: {dead: [], sheriff: Bo, refused: [Ann revote Di]}
---
name: after a silent Sheriff comes the runoff, with his double ballot
rules: {sheriff: true, runoff: true}
seats: {Ann: werewolf, Bo: villager, Cy: villager, Di: villager, Ed: villager}
phases:
  - night: []
  - day: [Bo elect Bo, Bo vote Cy, Ann vote Di, Cy vote Di, Di vote Ed, Ed vote Ann,
          Bo revote Cy, Di revote Cy, Ann revote Di, Cy revote Di, Ed revote Ann]
expect: {dead: [Cy], sheriff: Bo, refused: [Ed revote Ann]}
---
name: a second tie means nobody
rules: {runoff: true}
seats: {Ann: werewolf, Bo: villager, Cy: villager, Di: villager}
phases:
  - night: []
  - day: [Ann vote Cy, Bo vote Cy, Cy vote Di, Di vote Di, Ann revote Cy, Bo revote Cy, Cy revote Di, Di revote Di]
expect: {dead: []}
---
name: the Raven's mark counts in the runoff, and silence is an abstention there
rules: {runoff: true}
seats: {Ann: werewolf, Bo: raven, Cy: villager, Di: villager, Ed: villager}
phases:
  - night: [Bo mark Cy]
  - day: [Ann vote Di, Bo vote Di, Cy vote Ed, Di vote Ann, Ed vote Bo, Ann revote Cy, Bo revote Di, Cy revote Di]
expect: {dead: [Cy]}
---
name: a Tanner who loses the runoff has been voted out
rules: {runoff: true, last_words: true}
seats: {Ann: werewolf, Bo: villager, Cy: tanner, Di: villager}
phases:
  - night: []
  - day: [Ann vote Cy, Bo vote Cy, Cy vote Di, Di vote Di, Ann revote Cy, Bo revote Cy, Di revote Cy]
expect: {dead: [Cy], outcome: tanner, winners: [Cy]}
---
name: the Scapegoat comes before the Sheriff, and a tie with the abstentions is none
rules: {sheriff: true}
seats: {Ann: werewolf, Bo: villager, Cy: villager, Di: villager, Ed: scapegoat, Flo: villager}
phases:
  - night: []
  - day: [Bo elect Bo, Bo vote Cy, Ann vote Di, Cy vote Di, Di vote Ann]
  - night: []
  - day: [Bo vote Cy, Ann vote Di, Cy vote Di, Di vote Ann, Ed vote Flo, Bo decide Di]
expect: {dead: [Ed], sheriff: Bo, refused: [Bo decide Di]}
---
name: the badge is handed on at dawn, after the shot, and by day
rules: {sheriff: true}
seats: {Ann: werewolf, Bo: hunter, Cy: villager, Di: villager, Ed: villager, Flo: villager, Gus: villager}
phases:
  - night: []
  - day: [Bo elect Bo]
  - night: [Ann attack Bo, Bo bequeath Gus, Bo shoot Gus, Bo bequeath Cy]
  - day: [Cy vote Cy, Di vote Cy, Ed vote Cy, Cy bequeath Di]
expect: {dead: [Bo, Cy, Gus], sheriff: Di, refused: [Bo bequeath Gus]}
---
name: a silent Sheriff takes the badge to the grave
rules: {sheriff: true}
seats: {Ann: werewolf, Bo: villager, Cy: villager, Di: villager, Ed: villager}
phases:
  - night: []
  - day: [Bo elect Bo]
  - night: [Ann attack Bo]
expect: {dead: [Bo]}
---
name: a Sheriff who leaves hands nothing on
rules: {sheriff: true}
seats: {Ann: werewolf, Bo: villager, Cy: villager, Di: villager, Ed: villager}
phases:
  - night: []
  - day: [Bo elect Bo, host remove Bo, Bo bequeath Cy]
expect: {dead: [Bo], refused: [Bo bequeath Cy]}
---
name: a pardoned Idiot loses the badge
rules: {sheriff: true, last_words: true}
seats: {Ann: werewolf, Bo: idiot, Cy: villager, Di: villager, Ed: villager}
phases:
  - night: []
  - day: [Bo elect Bo, Ann vote Bo, Cy vote Bo, Di vote Bo, Ed vote Bo, Bo bequeath Cy]
expect: {dead: [], refused: [Bo bequeath Cy]}
---
name: a pardoned Idiot cannot be given the badge
rules: {sheriff: true}
seats: {Ann: werewolf, Bo: idiot, Cy: villager, Di: villager, Ed: villager}
phases:
  - night: []
  - day: [Cy elect Cy, Ann vote Bo, Cy vote Bo, Di vote Bo]
  - night: [Ann attack Cy, Cy bequeath Bo, Cy bequeath Ann]
expect: {dead: [Cy], sheriff: Ann, refused: [Cy bequeath Bo]}
---
name: no badge is handed on when the game is over
rules: {sheriff: true}
seats: {Ann: werewolf, Bo: villager, Cy: villager, Di: villager}
phases:
  - night: []
  - day: [Ann elect Ann, Bo vote Ann, Cy vote Ann, Di vote Ann, Ann bequeath Bo]
expect: {dead: [Ann], outcome: village, winners: [Bo, Cy, Di], refused: [Ann bequeath Bo]}
---
name: last words change nothing of what follows a verdict
rules: {last_words: true}
seats: {Ann: werewolf, Bo: cupid, Cy: hunter, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Bo link Cy Di]
  - day: [Ann vote Di, Bo vote Di, Ed vote Di, Flo vote Di, Cy shoot Ann]
expect: {dead: [Ann, Cy, Di], outcome: village, winners: [Bo, Cy, Di, Ed, Flo]}
---
name: "mafia: whoever is convicted is out after their last words"
ruleset: mafia
rules: {last_words: true}
seats: {Ann: mafioso, Bo: townsperson, Cy: townsperson, Di: townsperson}
phases:
  - night: []
  - day: [Bo accuse Ann, Cy second, Bo guilty, Cy guilty, Di guilty]
expect: {dead: [Ann], outcome: town, winners: [Bo, Cy, Di]}
