name: the Seer sees a card before it is robbed, and the Robber wins by what he took
ruleset: single_night
seats: { Ann: werewolf, Bo: seer, Cy: robber }
centre: [werewolf, villager, troublemaker]
phases:
  - night: [Cy rob Ann, Bo inspect Ann, Ann peek 2]
  - day: [Bo vote Ann, Cy vote Ann]
expect:
  dead: [Ann]
  outcome: wolves
  winners: [Cy]
  held: { Ann: robber, Cy: werewolf }
  saw: { Ann: [villager], Bo: [werewolf], Cy: [werewolf] }
---
name: the Robber comes before the Troublemaker, who moves the card that he has seen
ruleset: single_night
seats: { Ann: werewolf, Bo: robber, Cy: troublemaker, Di: villager }
centre: [werewolf, villager, seer]
phases:
  - night: [Cy swap Bo Di, Bo rob Ann]
expect:
  dead: []
  held: { Ann: robber, Bo: villager, Di: werewolf }
  saw: { Bo: [werewolf] }
---
name: a robbed Troublemaker still swaps, and can undo nothing of her own
ruleset: single_night
seats: { Ann: werewolf, Bo: robber, Cy: troublemaker }
centre: [werewolf, villager, seer]
phases:
  - night: [Bo rob Cy, Cy swap Cy Bo, Cy swap Ann Bo]
expect:
  dead: []
  refused: [Cy swap Cy Bo]
  held: { Ann: troublemaker, Bo: werewolf, Cy: robber }
  saw: { Bo: [troublemaker] }
---
name: the Troublemaker can swap a robbery back
ruleset: single_night
seats: { Ann: werewolf, Bo: robber, Cy: troublemaker }
centre: [werewolf, villager, seer]
phases:
  - night: [Bo rob Ann, Cy swap Ann Bo]
expect: { dead: [], saw: { Bo: [werewolf] } }
---
name: the Drunk puts the card that the Troublemaker gave him into the centre
ruleset: single_night
seats: { Ann: werewolf, Bo: drunk, Cy: troublemaker }
centre: [werewolf, villager, seer]
phases:
  - night: [Bo take 3, Cy swap Ann Bo]
  - day: []
expect:
  dead: []
  outcome: village
  winners: [Ann, Bo, Cy]
  held: { Ann: drunk, Bo: seer }
  saw: {}
---
name: a robbed Drunk still takes a card, which the Seer and a lone wolf saw before
ruleset: single_night
seats: { Ann: werewolf, Bo: drunk, Cy: robber, Di: seer }
centre: [werewolf, villager, tanner]
phases:
  - night: [Bo take 1, Cy rob Bo, Di peek 3 1, Ann peek 1]
expect:
  dead: []
  held: { Bo: werewolf, Cy: drunk }
  saw: { Ann: [werewolf], Cy: [drunk], Di: [tanner, werewolf] }
---
name: the Insomniac sees her card after every swap
ruleset: single_night
seats: { Ann: insomniac, Bo: robber, Cy: troublemaker, Di: werewolf }
centre: [werewolf, villager, seer]
phases:
  - night: [Bo rob Ann, Cy swap Ann Di]
expect:
  dead: []
  held: { Ann: werewolf, Bo: insomniac, Di: robber }
  saw: { Ann: [werewolf], Bo: [insomniac] }
---
name: a Robber who passes keeps his card
ruleset: single_night
seats: { Ann: robber, Bo: werewolf, Cy: werewolf }
centre: [villager, villager, villager]
phases:
  - night: [Ann pass]
expect: { dead: [], saw: {} }
---
name: a silent Drunk gets a card by chance, and cannot pass
ruleset: single_night
seats: { Ann: drunk, Bo: werewolf, Cy: werewolf }
centre: [villager, villager, villager]
phases:
  - night: [Ann pass, Ann take 4, Ann take Bo, Ann take 1 2]
expect:
  dead: []
  refused: [Ann pass, Ann take 4, Ann take Bo, Ann take 1 2]
  held: { Ann: villager }
  saw: {}
---
name: each choice is final, and only a lone wolf may look
ruleset: single_night
seats: { Ann: werewolf, Bo: werewolf, Cy: seer, Di: robber, Ed: troublemaker }
centre: [villager, mason, mason]
phases:
  - night:
      [Ann peek 1, Cy peek 1, Cy peek 2 2, Cy inspect Cy, Cy inspect Di, Cy peek 1 2, Di rob Di,
       Di rob Ann, Di rob Bo, Ed swap Ann, Ed swap Bo Cy, Ed swap Ann Di]
expect:
  dead: []
  refused:
    [Ann peek 1, Cy peek 1, Cy peek 2 2, Cy inspect Cy, Cy peek 1 2, Di rob Di, Di rob Bo,
     Ed swap Ann, Ed swap Ann Di]
  held: { Ann: robber, Bo: seer, Cy: werewolf, Di: werewolf }
  saw: { Cy: [robber], Di: [werewolf] }
