/*! Werewolf for Home Assistant, MIT. Built from frontend/: do not edit.
Includes Lit (BSD-3-Clause, Google LLC), NoSleep.js (MIT, Rich Tibbett), icons from game-icons.net
(CC BY 3.0) and Cinzel (SIL OFL 1.1, The Cinzel Project Authors). See LICENSES.txt. */
"use strict";(()=>{var Ls=Object.create;var Ct=Object.defineProperty;var Ds=Object.getOwnPropertyDescriptor;var Os=Object.getOwnPropertyNames;var zs=Object.getPrototypeOf,Fs=Object.prototype.hasOwnProperty;var Bt=(A,e)=>()=>{try{return e||A((e={exports:{}}).exports,e),e.exports}catch(t){throw e=0,t}};var Zs=(A,e,t,s)=>{if(e&&typeof e=="object"||typeof e=="function")for(let n of Os(e))!Fs.call(A,n)&&n!==t&&Ct(A,n,{get:()=>e[n],enumerable:!(s=Ds(e,n))||s.enumerable});return A};var Ps=(A,e,t)=>(t=A!=null?Ls(zs(A)):{},Zs(e||!A||!A.__esModule?Ct(t,"default",{value:A,enumerable:!0}):t,A));var cs=Bt(($n,ls)=>{ls.exports={webm:"data:video/webm;base64,GkXfowEAAAAAAAAfQoaBAUL3gQFC8oEEQvOBCEKChHdlYm1Ch4EEQoWBAhhTgGcBAAAAAAAVkhFNm3RALE27i1OrhBVJqWZTrIHfTbuMU6uEFlSua1OsggEwTbuMU6uEHFO7a1OsghV17AEAAAAAAACkAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAVSalmAQAAAAAAAEUq17GDD0JATYCNTGF2ZjU1LjMzLjEwMFdBjUxhdmY1NS4zMy4xMDBzpJBlrrXf3DCDVB8KcgbMpcr+RImIQJBgAAAAAAAWVK5rAQAAAAAAD++uAQAAAAAAADLXgQFzxYEBnIEAIrWcg3VuZIaFVl9WUDiDgQEj44OEAmJaAOABAAAAAAAABrCBsLqBkK4BAAAAAAAPq9eBAnPFgQKcgQAitZyDdW5khohBX1ZPUkJJU4OBAuEBAAAAAAAAEZ+BArWIQOdwAAAAAABiZIEgY6JPbwIeVgF2b3JiaXMAAAAAAoC7AAAAAAAAgLUBAAAAAAC4AQN2b3JiaXMtAAAAWGlwaC5PcmcgbGliVm9yYmlzIEkgMjAxMDExMDEgKFNjaGF1ZmVudWdnZXQpAQAAABUAAABlbmNvZGVyPUxhdmM1NS41Mi4xMDIBBXZvcmJpcyVCQ1YBAEAAACRzGCpGpXMWhBAaQlAZ4xxCzmvsGUJMEYIcMkxbyyVzkCGkoEKIWyiB0JBVAABAAACHQXgUhIpBCCGEJT1YkoMnPQghhIg5eBSEaUEIIYQQQgghhBBCCCGERTlokoMnQQgdhOMwOAyD5Tj4HIRFOVgQgydB6CCED0K4moOsOQghhCQ1SFCDBjnoHITCLCiKgsQwuBaEBDUojILkMMjUgwtCiJqDSTX4GoRnQXgWhGlBCCGEJEFIkIMGQcgYhEZBWJKDBjm4FITLQagahCo5CB+EIDRkFQCQAACgoiiKoigKEBqyCgDIAAAQQFEUx3EcyZEcybEcCwgNWQUAAAEACAAAoEiKpEiO5EiSJFmSJVmSJVmS5omqLMuyLMuyLMsyEBqyCgBIAABQUQxFcRQHCA1ZBQBkAAAIoDiKpViKpWiK54iOCISGrAIAgAAABAAAEDRDUzxHlETPVFXXtm3btm3btm3btm3btm1blmUZCA1ZBQBAAAAQ0mlmqQaIMAMZBkJDVgEACAAAgBGKMMSA0JBVAABAAACAGEoOogmtOd+c46BZDppKsTkdnEi1eZKbirk555xzzsnmnDHOOeecopxZDJoJrTnnnMSgWQqaCa0555wnsXnQmiqtOeeccc7pYJwRxjnnnCateZCajbU555wFrWmOmkuxOeecSLl5UptLtTnnnHPOOeecc84555zqxekcnBPOOeecqL25lpvQxTnnnE/G6d6cEM4555xzzjnnnHPOOeecIDRkFQAABABAEIaNYdwpCNLnaCBGEWIaMulB9+gwCRqDnELq0ehopJQ6CCWVcVJKJwgNWQUAAAIAQAghhRRSSCGFFFJIIYUUYoghhhhyyimnoIJKKqmooowyyyyzzDLLLLPMOuyssw47DDHEEEMrrcRSU2011lhr7jnnmoO0VlprrbVSSimllFIKQkNWAQAgAAAEQgYZZJBRSCGFFGKIKaeccgoqqIDQkFUAACAAgAAAAABP8hzRER3RER3RER3RER3R8RzPESVREiVREi3TMjXTU0VVdWXXlnVZt31b2IVd933d933d+HVhWJZlWZZlWZZlWZZlWZZlWZYgNGQVAAACAAAghBBCSCGFFFJIKcYYc8w56CSUEAgNWQUAAAIACAAAAHAUR3EcyZEcSbIkS9IkzdIsT/M0TxM9URRF0zRV0RVdUTdtUTZl0zVdUzZdVVZtV5ZtW7Z125dl2/d93/d93/d93/d93/d9XQdCQ1YBABIAADqSIymSIimS4ziOJElAaMgqAEAGAEAAAIriKI7jOJIkSZIlaZJneZaomZrpmZ4qqkBoyCoAABAAQAAAAAAAAIqmeIqpeIqoeI7oiJJomZaoqZoryqbsuq7ruq7ruq7ruq7ruq7ruq7ruq7ruq7ruq7ruq7ruq7ruq4LhIasAgAkAAB0JEdyJEdSJEVSJEdygNCQVQCADACAAAAcwzEkRXIsy9I0T/M0TxM90RM901NFV3SB0JBVAAAgAIAAAAAAAAAMybAUy9EcTRIl1VItVVMt1VJF1VNVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVN0zRNEwgNWQkAkAEAkBBTLS3GmgmLJGLSaqugYwxS7KWxSCpntbfKMYUYtV4ah5RREHupJGOKQcwtpNApJq3WVEKFFKSYYyoVUg5SIDRkhQAQmgHgcBxAsixAsiwAAAAAAAAAkDQN0DwPsDQPAAAAAAAAACRNAyxPAzTPAwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABA0jRA8zxA8zwAAAAAAAAA0DwP8DwR8EQRAAAAAAAAACzPAzTRAzxRBAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABA0jRA8zxA8zwAAAAAAAAAsDwP8EQR0DwRAAAAAAAAACzPAzxRBDzRAwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAEOAAABBgIRQasiIAiBMAcEgSJAmSBM0DSJYFTYOmwTQBkmVB06BpME0AAAAAAAAAAAAAJE2DpkHTIIoASdOgadA0iCIAAAAAAAAAAAAAkqZB06BpEEWApGnQNGgaRBEAAAAAAAAAAAAAzzQhihBFmCbAM02IIkQRpgkAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAGHAAAAgwoQwUGrIiAIgTAHA4imUBAIDjOJYFAACO41gWAABYliWKAABgWZooAgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIAAAYcAAACDChDBQashIAiAIAcCiKZQHHsSzgOJYFJMmyAJYF0DyApgFEEQAIAAAocAAACLBBU2JxgEJDVgIAUQAABsWxLE0TRZKkaZoniiRJ0zxPFGma53meacLzPM80IYqiaJoQRVE0TZimaaoqME1VFQAAUOAAABBgg6bE4gCFhqwEAEICAByKYlma5nmeJ4qmqZokSdM8TxRF0TRNU1VJkqZ5niiKommapqqyLE3zPFEURdNUVVWFpnmeKIqiaaqq6sLzPE8URdE0VdV14XmeJ4qiaJqq6roQRVE0TdNUTVV1XSCKpmmaqqqqrgtETxRNU1Vd13WB54miaaqqq7ouEE3TVFVVdV1ZBpimaaqq68oyQFVV1XVdV5YBqqqqruu6sgxQVdd1XVmWZQCu67qyLMsCAAAOHAAAAoygk4wqi7DRhAsPQKEhKwKAKAAAwBimFFPKMCYhpBAaxiSEFEImJaXSUqogpFJSKRWEVEoqJaOUUmopVRBSKamUCkIqJZVSAADYgQMA2IGFUGjISgAgDwCAMEYpxhhzTiKkFGPOOScRUoox55yTSjHmnHPOSSkZc8w556SUzjnnnHNSSuacc845KaVzzjnnnJRSSuecc05KKSWEzkEnpZTSOeecEwAAVOAAABBgo8jmBCNBhYasBABSAQAMjmNZmuZ5omialiRpmud5niiapiZJmuZ5nieKqsnzPE8URdE0VZXneZ4oiqJpqirXFUXTNE1VVV2yLIqmaZqq6rowTdNUVdd1XZimaaqq67oubFtVVdV1ZRm2raqq6rqyDFzXdWXZloEsu67s2rIAAPAEBwCgAhtWRzgpGgssNGQlAJABAEAYg5BCCCFlEEIKIYSUUggJAAAYcAAACDChDBQashIASAUAAIyx1lprrbXWQGettdZaa62AzFprrbXWWmuttdZaa6211lJrrbXWWmuttdZaa6211lprrbXWWmuttdZaa6211lprrbXWWmuttdZaa6211lprrbXWWmstpZRSSimllFJKKaWUUkoppZRSSgUA+lU4APg/2LA6wknRWGChISsBgHAAAMAYpRhzDEIppVQIMeacdFRai7FCiDHnJKTUWmzFc85BKCGV1mIsnnMOQikpxVZjUSmEUlJKLbZYi0qho5JSSq3VWIwxqaTWWoutxmKMSSm01FqLMRYjbE2ptdhqq7EYY2sqLbQYY4zFCF9kbC2m2moNxggjWywt1VprMMYY3VuLpbaaizE++NpSLDHWXAAAd4MDAESCjTOsJJ0VjgYXGrISAAgJACAQUooxxhhzzjnnpFKMOeaccw5CCKFUijHGnHMOQgghlIwx5pxzEEIIIYRSSsaccxBCCCGEkFLqnHMQQgghhBBKKZ1zDkIIIYQQQimlgxBCCCGEEEoopaQUQgghhBBCCKmklEIIIYRSQighlZRSCCGEEEIpJaSUUgohhFJCCKGElFJKKYUQQgillJJSSimlEkoJJYQSUikppRRKCCGUUkpKKaVUSgmhhBJKKSWllFJKIYQQSikFAAAcOAAABBhBJxlVFmGjCRcegEJDVgIAZAAAkKKUUiktRYIipRikGEtGFXNQWoqocgxSzalSziDmJJaIMYSUk1Qy5hRCDELqHHVMKQYtlRhCxhik2HJLoXMOAAAAQQCAgJAAAAMEBTMAwOAA4XMQdAIERxsAgCBEZohEw0JweFAJEBFTAUBigkIuAFRYXKRdXECXAS7o4q4DIQQhCEEsDqCABByccMMTb3jCDU7QKSp1IAAAAAAADADwAACQXAAREdHMYWRobHB0eHyAhIiMkAgAAAAAABcAfAAAJCVAREQ0cxgZGhscHR4fICEiIyQBAIAAAgAAAAAggAAEBAQAAAAAAAIAAAAEBB9DtnUBAAAAAAAEPueBAKOFggAAgACjzoEAA4BwBwCdASqwAJAAAEcIhYWIhYSIAgIABhwJ7kPfbJyHvtk5D32ych77ZOQ99snIe+2TkPfbJyHvtk5D32ych77ZOQ99YAD+/6tQgKOFggADgAqjhYIAD4AOo4WCACSADqOZgQArADECAAEQEAAYABhYL/QACIBDmAYAAKOFggA6gA6jhYIAT4AOo5mBAFMAMQIAARAQABgAGFgv9AAIgEOYBgAAo4WCAGSADqOFggB6gA6jmYEAewAxAgABEBAAGAAYWC/0AAiAQ5gGAACjhYIAj4AOo5mBAKMAMQIAARAQABgAGFgv9AAIgEOYBgAAo4WCAKSADqOFggC6gA6jmYEAywAxAgABEBAAGAAYWC/0AAiAQ5gGAACjhYIAz4AOo4WCAOSADqOZgQDzADECAAEQEAAYABhYL/QACIBDmAYAAKOFggD6gA6jhYIBD4AOo5iBARsAEQIAARAQFGAAYWC/0AAiAQ5gGACjhYIBJIAOo4WCATqADqOZgQFDADECAAEQEAAYABhYL/QACIBDmAYAAKOFggFPgA6jhYIBZIAOo5mBAWsAMQIAARAQABgAGFgv9AAIgEOYBgAAo4WCAXqADqOFggGPgA6jmYEBkwAxAgABEBAAGAAYWC/0AAiAQ5gGAACjhYIBpIAOo4WCAbqADqOZgQG7ADECAAEQEAAYABhYL/QACIBDmAYAAKOFggHPgA6jmYEB4wAxAgABEBAAGAAYWC/0AAiAQ5gGAACjhYIB5IAOo4WCAfqADqOZgQILADECAAEQEAAYABhYL/QACIBDmAYAAKOFggIPgA6jhYICJIAOo5mBAjMAMQIAARAQABgAGFgv9AAIgEOYBgAAo4WCAjqADqOFggJPgA6jmYECWwAxAgABEBAAGAAYWC/0AAiAQ5gGAACjhYICZIAOo4WCAnqADqOZgQKDADECAAEQEAAYABhYL/QACIBDmAYAAKOFggKPgA6jhYICpIAOo5mBAqsAMQIAARAQABgAGFgv9AAIgEOYBgAAo4WCArqADqOFggLPgA6jmIEC0wARAgABEBAUYABhYL/QACIBDmAYAKOFggLkgA6jhYIC+oAOo5mBAvsAMQIAARAQABgAGFgv9AAIgEOYBgAAo4WCAw+ADqOZgQMjADECAAEQEAAYABhYL/QACIBDmAYAAKOFggMkgA6jhYIDOoAOo5mBA0sAMQIAARAQABgAGFgv9AAIgEOYBgAAo4WCA0+ADqOFggNkgA6jmYEDcwAxAgABEBAAGAAYWC/0AAiAQ5gGAACjhYIDeoAOo4WCA4+ADqOZgQObADECAAEQEAAYABhYL/QACIBDmAYAAKOFggOkgA6jhYIDuoAOo5mBA8MAMQIAARAQABgAGFgv9AAIgEOYBgAAo4WCA8+ADqOFggPkgA6jhYID+oAOo4WCBA+ADhxTu2sBAAAAAAAAEbuPs4EDt4r3gQHxghEr8IEK",mp4:"data:video/mp4;base64,AAAAHGZ0eXBNNFYgAAACAGlzb21pc28yYXZjMQAAAAhmcmVlAAAGF21kYXTeBAAAbGliZmFhYyAxLjI4AABCAJMgBDIARwAAArEGBf//rdxF6b3m2Ui3lizYINkj7u94MjY0IC0gY29yZSAxNDIgcjIgOTU2YzhkOCAtIEguMjY0L01QRUctNCBBVkMgY29kZWMgLSBDb3B5bGVmdCAyMDAzLTIwMTQgLSBodHRwOi8vd3d3LnZpZGVvbGFuLm9yZy94MjY0Lmh0bWwgLSBvcHRpb25zOiBjYWJhYz0wIHJlZj0zIGRlYmxvY2s9MTowOjAgYW5hbHlzZT0weDE6MHgxMTEgbWU9aGV4IHN1Ym1lPTcgcHN5PTEgcHN5X3JkPTEuMDA6MC4wMCBtaXhlZF9yZWY9MSBtZV9yYW5nZT0xNiBjaHJvbWFfbWU9MSB0cmVsbGlzPTEgOHg4ZGN0PTAgY3FtPTAgZGVhZHpvbmU9MjEsMTEgZmFzdF9wc2tpcD0xIGNocm9tYV9xcF9vZmZzZXQ9LTIgdGhyZWFkcz02IGxvb2thaGVhZF90aHJlYWRzPTEgc2xpY2VkX3RocmVhZHM9MCBucj0wIGRlY2ltYXRlPTEgaW50ZXJsYWNlZD0wIGJsdXJheV9jb21wYXQ9MCBjb25zdHJhaW5lZF9pbnRyYT0wIGJmcmFtZXM9MCB3ZWlnaHRwPTAga2V5aW50PTI1MCBrZXlpbnRfbWluPTI1IHNjZW5lY3V0PTQwIGludHJhX3JlZnJlc2g9MCByY19sb29rYWhlYWQ9NDAgcmM9Y3JmIG1idHJlZT0xIGNyZj0yMy4wIHFjb21wPTAuNjAgcXBtaW49MCBxcG1heD02OSBxcHN0ZXA9NCB2YnZfbWF4cmF0ZT03NjggdmJ2X2J1ZnNpemU9MzAwMCBjcmZfbWF4PTAuMCBuYWxfaHJkPW5vbmUgZmlsbGVyPTAgaXBfcmF0aW89MS40MCBhcT0xOjEuMDAAgAAAAFZliIQL8mKAAKvMnJycnJycnJycnXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXiEASZACGQAjgCEASZACGQAjgAAAAAdBmjgX4GSAIQBJkAIZACOAAAAAB0GaVAX4GSAhAEmQAhkAI4AhAEmQAhkAI4AAAAAGQZpgL8DJIQBJkAIZACOAIQBJkAIZACOAAAAABkGagC/AySEASZACGQAjgAAAAAZBmqAvwMkhAEmQAhkAI4AhAEmQAhkAI4AAAAAGQZrAL8DJIQBJkAIZACOAAAAABkGa4C/AySEASZACGQAjgCEASZACGQAjgAAAAAZBmwAvwMkhAEmQAhkAI4AAAAAGQZsgL8DJIQBJkAIZACOAIQBJkAIZACOAAAAABkGbQC/AySEASZACGQAjgCEASZACGQAjgAAAAAZBm2AvwMkhAEmQAhkAI4AAAAAGQZuAL8DJIQBJkAIZACOAIQBJkAIZACOAAAAABkGboC/AySEASZACGQAjgAAAAAZBm8AvwMkhAEmQAhkAI4AhAEmQAhkAI4AAAAAGQZvgL8DJIQBJkAIZACOAAAAABkGaAC/AySEASZACGQAjgCEASZACGQAjgAAAAAZBmiAvwMkhAEmQAhkAI4AhAEmQAhkAI4AAAAAGQZpAL8DJIQBJkAIZACOAAAAABkGaYC/AySEASZACGQAjgCEASZACGQAjgAAAAAZBmoAvwMkhAEmQAhkAI4AAAAAGQZqgL8DJIQBJkAIZACOAIQBJkAIZACOAAAAABkGawC/AySEASZACGQAjgAAAAAZBmuAvwMkhAEmQAhkAI4AhAEmQAhkAI4AAAAAGQZsAL8DJIQBJkAIZACOAAAAABkGbIC/AySEASZACGQAjgCEASZACGQAjgAAAAAZBm0AvwMkhAEmQAhkAI4AhAEmQAhkAI4AAAAAGQZtgL8DJIQBJkAIZACOAAAAABkGbgCvAySEASZACGQAjgCEASZACGQAjgAAAAAZBm6AnwMkhAEmQAhkAI4AhAEmQAhkAI4AhAEmQAhkAI4AhAEmQAhkAI4AAAAhubW9vdgAAAGxtdmhkAAAAAAAAAAAAAAAAAAAD6AAABDcAAQAAAQAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAwAAAzB0cmFrAAAAXHRraGQAAAADAAAAAAAAAAAAAAABAAAAAAAAA+kAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAABAAAAAALAAAACQAAAAAAAkZWR0cwAAABxlbHN0AAAAAAAAAAEAAAPpAAAAAAABAAAAAAKobWRpYQAAACBtZGhkAAAAAAAAAAAAAAAAAAB1MAAAdU5VxAAAAAAALWhkbHIAAAAAAAAAAHZpZGUAAAAAAAAAAAAAAABWaWRlb0hhbmRsZXIAAAACU21pbmYAAAAUdm1oZAAAAAEAAAAAAAAAAAAAACRkaW5mAAAAHGRyZWYAAAAAAAAAAQAAAAx1cmwgAAAAAQAAAhNzdGJsAAAAr3N0c2QAAAAAAAAAAQAAAJ9hdmMxAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAALAAkABIAAAASAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAGP//AAAALWF2Y0MBQsAN/+EAFWdCwA3ZAsTsBEAAAPpAADqYA8UKkgEABWjLg8sgAAAAHHV1aWRraEDyXyRPxbo5pRvPAyPzAAAAAAAAABhzdHRzAAAAAAAAAAEAAAAeAAAD6QAAABRzdHNzAAAAAAAAAAEAAAABAAAAHHN0c2MAAAAAAAAAAQAAAAEAAAABAAAAAQAAAIxzdHN6AAAAAAAAAAAAAAAeAAADDwAAAAsAAAALAAAACgAAAAoAAAAKAAAACgAAAAoAAAAKAAAACgAAAAoAAAAKAAAACgAAAAoAAAAKAAAACgAAAAoAAAAKAAAACgAAAAoAAAAKAAAACgAAAAoAAAAKAAAACgAAAAoAAAAKAAAACgAAAAoAAAAKAAAAiHN0Y28AAAAAAAAAHgAAAEYAAANnAAADewAAA5gAAAO0AAADxwAAA+MAAAP2AAAEEgAABCUAAARBAAAEXQAABHAAAASMAAAEnwAABLsAAATOAAAE6gAABQYAAAUZAAAFNQAABUgAAAVkAAAFdwAABZMAAAWmAAAFwgAABd4AAAXxAAAGDQAABGh0cmFrAAAAXHRraGQAAAADAAAAAAAAAAAAAAACAAAAAAAABDcAAAAAAAAAAAAAAAEBAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAkZWR0cwAAABxlbHN0AAAAAAAAAAEAAAQkAAADcAABAAAAAAPgbWRpYQAAACBtZGhkAAAAAAAAAAAAAAAAAAC7gAAAykBVxAAAAAAALWhkbHIAAAAAAAAAAHNvdW4AAAAAAAAAAAAAAABTb3VuZEhhbmRsZXIAAAADi21pbmYAAAAQc21oZAAAAAAAAAAAAAAAJGRpbmYAAAAcZHJlZgAAAAAAAAABAAAADHVybCAAAAABAAADT3N0YmwAAABnc3RzZAAAAAAAAAABAAAAV21wNGEAAAAAAAAAAQAAAAAAAAAAAAIAEAAAAAC7gAAAAAAAM2VzZHMAAAAAA4CAgCIAAgAEgICAFEAVBbjYAAu4AAAADcoFgICAAhGQBoCAgAECAAAAIHN0dHMAAAAAAAAAAgAAADIAAAQAAAAAAQAAAkAAAAFUc3RzYwAAAAAAAAAbAAAAAQAAAAEAAAABAAAAAgAAAAIAAAABAAAAAwAAAAEAAAABAAAABAAAAAIAAAABAAAABgAAAAEAAAABAAAABwAAAAIAAAABAAAACAAAAAEAAAABAAAACQAAAAIAAAABAAAACgAAAAEAAAABAAAACwAAAAIAAAABAAAADQAAAAEAAAABAAAADgAAAAIAAAABAAAADwAAAAEAAAABAAAAEAAAAAIAAAABAAAAEQAAAAEAAAABAAAAEgAAAAIAAAABAAAAFAAAAAEAAAABAAAAFQAAAAIAAAABAAAAFgAAAAEAAAABAAAAFwAAAAIAAAABAAAAGAAAAAEAAAABAAAAGQAAAAIAAAABAAAAGgAAAAEAAAABAAAAGwAAAAIAAAABAAAAHQAAAAEAAAABAAAAHgAAAAIAAAABAAAAHwAAAAQAAAABAAAA4HN0c3oAAAAAAAAAAAAAADMAAAAaAAAACQAAAAkAAAAJAAAACQAAAAkAAAAJAAAACQAAAAkAAAAJAAAACQAAAAkAAAAJAAAACQAAAAkAAAAJAAAACQAAAAkAAAAJAAAACQAAAAkAAAAJAAAACQAAAAkAAAAJAAAACQAAAAkAAAAJAAAACQAAAAkAAAAJAAAACQAAAAkAAAAJAAAACQAAAAkAAAAJAAAACQAAAAkAAAAJAAAACQAAAAkAAAAJAAAACQAAAAkAAAAJAAAACQAAAAkAAAAJAAAACQAAAAkAAACMc3RjbwAAAAAAAAAfAAAALAAAA1UAAANyAAADhgAAA6IAAAO+AAAD0QAAA+0AAAQAAAAEHAAABC8AAARLAAAEZwAABHoAAASWAAAEqQAABMUAAATYAAAE9AAABRAAAAUjAAAFPwAABVIAAAVuAAAFgQAABZ0AAAWwAAAFzAAABegAAAX7AAAGFwAAAGJ1ZHRhAAAAWm1ldGEAAAAAAAAAIWhkbHIAAAAAAAAAAG1kaXJhcHBsAAAAAAAAAAAAAAAALWlsc3QAAAAlqXRvbwAAAB1kYXRhAAAAAQAAAABMYXZmNTUuMzMuMTAw"}});var ps=Bt((wn,ds)=>{var{webm:tA,mp4:sA}=cs(),dt=()=>typeof navigator<"u"&&parseFloat((""+(/CPU.*OS ([0-9_]{3,4})[0-9_]{0,1}|(CPU like).*AppleWebKit.*Mobile/i.exec(navigator.userAgent)||[0,""])[1]).replace("undefined","3_2").replace("_",".").replace("_",""))<10&&!window.MSStream,pt=()=>"wakeLock"in navigator,ht=class{constructor(){if(this.enabled=!1,pt()){this._wakeLock=null;let e=()=>{this._wakeLock!==null&&document.visibilityState==="visible"&&this.enable()};document.addEventListener("visibilitychange",e),document.addEventListener("fullscreenchange",e)}else dt()?this.noSleepTimer=null:(this.noSleepVideo=document.createElement("video"),this.noSleepVideo.setAttribute("title","No Sleep"),this.noSleepVideo.setAttribute("playsinline",""),this._addSourceToVideo(this.noSleepVideo,"webm",tA),this._addSourceToVideo(this.noSleepVideo,"mp4",sA),this.noSleepVideo.addEventListener("loadedmetadata",()=>{this.noSleepVideo.duration<=1?this.noSleepVideo.setAttribute("loop",""):this.noSleepVideo.addEventListener("timeupdate",()=>{this.noSleepVideo.currentTime>.5&&(this.noSleepVideo.currentTime=Math.random())})}))}_addSourceToVideo(e,t,s){var n=document.createElement("source");n.src=s,n.type=`video/${t}`,e.appendChild(n)}get isEnabled(){return this.enabled}enable(){return pt()?navigator.wakeLock.request("screen").then(e=>{this._wakeLock=e,this.enabled=!0,console.log("Wake Lock active."),this._wakeLock.addEventListener("release",()=>{console.log("Wake Lock released.")})}).catch(e=>{throw this.enabled=!1,console.error(`${e.name}, ${e.message}`),e}):dt()?(this.disable(),console.warn(`
        NoSleep enabled for older iOS devices. This can interrupt
        active or long-running network requests from completing successfully.
        See https://github.com/richtr/NoSleep.js/issues/15 for more details.
      `),this.noSleepTimer=window.setInterval(()=>{document.hidden||(window.location.href=window.location.href.split("#")[0],window.setTimeout(window.stop,0))},15e3),this.enabled=!0,Promise.resolve()):this.noSleepVideo.play().then(t=>(this.enabled=!0,t)).catch(t=>{throw this.enabled=!1,t})}disable(){pt()?(this._wakeLock&&this._wakeLock.release(),this._wakeLock=null):dt()?this.noSleepTimer&&(console.warn(`
          NoSleep now disabled for older iOS devices.
        `),window.clearInterval(this.noSleepTimer),this.noSleepTimer=null):this.noSleepVideo.pause(),this.enabled=!1}};ds.exports=ht});var me=globalThis,ue=me.ShadowRoot&&(me.ShadyCSS===void 0||me.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,Ne=Symbol(),St=new WeakMap,ee=class{constructor(e,t,s){if(this._$cssResult$=!0,s!==Ne)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=e,this.t=t}get styleSheet(){let e=this.o,t=this.t;if(ue&&e===void 0){let s=t!==void 0&&t.length===1;s&&(e=St.get(t)),e===void 0&&((this.o=e=new CSSStyleSheet).replaceSync(this.cssText),s&&St.set(t,e))}return e}toString(){return this.cssText}},Tt=A=>new ee(typeof A=="string"?A:A+"",void 0,Ne),C=(A,...e)=>{let t=A.length===1?A[0]:e.reduce((s,n,i)=>s+(o=>{if(o._$cssResult$===!0)return o.cssText;if(typeof o=="number")return o;throw Error("Value passed to 'css' function must be a 'css' function result: "+o+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(n)+A[i+1],A[0]);return new ee(t,A,Ne)},It=(A,e)=>{if(ue)A.adoptedStyleSheets=e.map(t=>t instanceof CSSStyleSheet?t:t.styleSheet);else for(let t of e){let s=document.createElement("style"),n=me.litNonce;n!==void 0&&s.setAttribute("nonce",n),s.textContent=t.cssText,A.appendChild(s)}},Ke=ue?A=>A:A=>A instanceof CSSStyleSheet?(e=>{let t="";for(let s of e.cssRules)t+=s.cssText;return Tt(t)})(A):A;var{is:Ys,defineProperty:Ws,getOwnPropertyDescriptor:js,getOwnPropertyNames:Us,getOwnPropertySymbols:Gs,getPrototypeOf:qs}=Object,Q=globalThis,Mt=Q.trustedTypes,Js=Mt?Mt.emptyScript:"",et=Q.reactiveElementPolyfillSupport,te=(A,e)=>A,tt={toAttribute(A,e){switch(e){case Boolean:A=A?Js:null;break;case Object:case Array:A=A==null?A:JSON.stringify(A)}return A},fromAttribute(A,e){let t=A;switch(e){case Boolean:t=A!==null;break;case Number:t=A===null?null:Number(A);break;case Object:case Array:try{t=JSON.parse(A)}catch{t=null}}return t}},Lt=(A,e)=>!Ys(A,e),Qt={attribute:!0,type:String,converter:tt,reflect:!1,useDefault:!1,hasChanged:Lt},Ht,Vt;(Ht=Symbol.metadata)!=null||(Symbol.metadata=Symbol("metadata")),(Vt=Q.litPropertyMetadata)!=null||(Q.litPropertyMetadata=new WeakMap);var S=class extends HTMLElement{static addInitializer(e){var t;this._$Ei(),((t=this.l)!=null?t:this.l=[]).push(e)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(e,t=Qt){if(t.state&&(t.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(e)&&((t=Object.create(t)).wrapped=!0),this.elementProperties.set(e,t),!t.noAccessor){let s=Symbol(),n=this.getPropertyDescriptor(e,s,t);n!==void 0&&Ws(this.prototype,e,n)}}static getPropertyDescriptor(e,t,s){var o;let{get:n,set:i}=(o=js(this.prototype,e))!=null?o:{get(){return this[t]},set(r){this[t]=r}};return{get:n,set(r){let a=n==null?void 0:n.call(this);i==null||i.call(this,r),this.requestUpdate(e,a,s)},configurable:!0,enumerable:!0}}static getPropertyOptions(e){var t;return(t=this.elementProperties.get(e))!=null?t:Qt}static _$Ei(){if(this.hasOwnProperty(te("elementProperties")))return;let e=qs(this);e.finalize(),e.l!==void 0&&(this.l=[...e.l]),this.elementProperties=new Map(e.elementProperties)}static finalize(){if(this.hasOwnProperty(te("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(te("properties"))){let t=this.properties,s=[...Us(t),...Gs(t)];for(let n of s)this.createProperty(n,t[n])}let e=this[Symbol.metadata];if(e!==null){let t=litPropertyMetadata.get(e);if(t!==void 0)for(let[s,n]of t)this.elementProperties.set(s,n)}this._$Eh=new Map;for(let[t,s]of this.elementProperties){let n=this._$Eu(t,s);n!==void 0&&this._$Eh.set(n,t)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(e){let t=[];if(Array.isArray(e)){let s=new Set(e.flat(1/0).reverse());for(let n of s)t.unshift(Ke(n))}else e!==void 0&&t.push(Ke(e));return t}static _$Eu(e,t){let s=t.attribute;return s===!1?void 0:typeof s=="string"?s:typeof e=="string"?e.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){var e;this._$ES=new Promise(t=>this.enableUpdating=t),this._$AL=new Map,this._$E_(),this.requestUpdate(),(e=this.constructor.l)==null||e.forEach(t=>t(this))}addController(e){var t,s;((t=this._$EO)!=null?t:this._$EO=new Set).add(e),this.renderRoot!==void 0&&this.isConnected&&((s=e.hostConnected)==null||s.call(e))}removeController(e){var t;(t=this._$EO)==null||t.delete(e)}_$E_(){let e=new Map,t=this.constructor.elementProperties;for(let s of t.keys())this.hasOwnProperty(s)&&(e.set(s,this[s]),delete this[s]);e.size>0&&(this._$Ep=e)}createRenderRoot(){var t;let e=(t=this.shadowRoot)!=null?t:this.attachShadow(this.constructor.shadowRootOptions);return It(e,this.constructor.elementStyles),e}connectedCallback(){var e,t;(e=this.renderRoot)!=null||(this.renderRoot=this.createRenderRoot()),this.enableUpdating(!0),(t=this._$EO)==null||t.forEach(s=>{var n;return(n=s.hostConnected)==null?void 0:n.call(s)})}enableUpdating(e){}disconnectedCallback(){var e;(e=this._$EO)==null||e.forEach(t=>{var s;return(s=t.hostDisconnected)==null?void 0:s.call(t)})}attributeChangedCallback(e,t,s){this._$AK(e,s)}_$ET(e,t){var i;let s=this.constructor.elementProperties.get(e),n=this.constructor._$Eu(e,s);if(n!==void 0&&s.reflect===!0){let o=(((i=s.converter)==null?void 0:i.toAttribute)!==void 0?s.converter:tt).toAttribute(t,s.type);this._$Em=e,o==null?this.removeAttribute(n):this.setAttribute(n,o),this._$Em=null}}_$AK(e,t){var i,o,r;let s=this.constructor,n=s._$Eh.get(e);if(n!==void 0&&this._$Em!==n){let a=s.getPropertyOptions(n),d=typeof a.converter=="function"?{fromAttribute:a.converter}:((i=a.converter)==null?void 0:i.fromAttribute)!==void 0?a.converter:tt;this._$Em=n;let c=d.fromAttribute(t,a.type);this[n]=(r=c!=null?c:(o=this._$Ej)==null?void 0:o.get(n))!=null?r:c,this._$Em=null}}requestUpdate(e,t,s,n=!1,i){var o,r;if(e!==void 0){let a=this.constructor;if(n===!1&&(i=this[e]),s!=null||(s=a.getPropertyOptions(e)),!(((o=s.hasChanged)!=null?o:Lt)(i,t)||s.useDefault&&s.reflect&&i===((r=this._$Ej)==null?void 0:r.get(e))&&!this.hasAttribute(a._$Eu(e,s))))return;this.C(e,t,s)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(e,t,{useDefault:s,reflect:n,wrapped:i},o){var r,a,d;s&&!((r=this._$Ej)!=null?r:this._$Ej=new Map).has(e)&&(this._$Ej.set(e,(a=o!=null?o:t)!=null?a:this[e]),i!==!0||o!==void 0)||(this._$AL.has(e)||(this.hasUpdated||s||(t=void 0),this._$AL.set(e,t)),n===!0&&this._$Em!==e&&((d=this._$Eq)!=null?d:this._$Eq=new Set).add(e))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(t){Promise.reject(t)}let e=this.scheduleUpdate();return e!=null&&await e,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){var s,n;if(!this.isUpdatePending)return;if(!this.hasUpdated){if((s=this.renderRoot)!=null||(this.renderRoot=this.createRenderRoot()),this._$Ep){for(let[o,r]of this._$Ep)this[o]=r;this._$Ep=void 0}let i=this.constructor.elementProperties;if(i.size>0)for(let[o,r]of i){let{wrapped:a}=r,d=this[o];a!==!0||this._$AL.has(o)||d===void 0||this.C(o,void 0,r,d)}}let e=!1,t=this._$AL;try{e=this.shouldUpdate(t),e?(this.willUpdate(t),(n=this._$EO)==null||n.forEach(i=>{var o;return(o=i.hostUpdate)==null?void 0:o.call(i)}),this.update(t)):this._$EM()}catch(i){throw e=!1,this._$EM(),i}e&&this._$AE(t)}willUpdate(e){}_$AE(e){var t;(t=this._$EO)==null||t.forEach(s=>{var n;return(n=s.hostUpdated)==null?void 0:n.call(s)}),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(e)),this.updated(e)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(e){return!0}update(e){this._$Eq&&(this._$Eq=this._$Eq.forEach(t=>this._$ET(t,this[t]))),this._$EM()}updated(e){}firstUpdated(e){}},Rt;S.elementStyles=[],S.shadowRootOptions={mode:"open"},S[te("elementProperties")]=new Map,S[te("finalized")]=new Map,et==null||et({ReactiveElement:S}),((Rt=Q.reactiveElementVersions)!=null?Rt:Q.reactiveElementVersions=[]).push("2.1.2");var Ae=globalThis,Dt=A=>A,ge=Ae.trustedTypes,Ot=ge?ge.createPolicy("lit-html",{createHTML:A=>A}):void 0,nt="$lit$",T=`lit$${Math.random().toFixed(9).slice(2)}$`,it="?"+T,Xs=`<${it}>`,D=document,ne=()=>D.createComment(""),ie=A=>A===null||typeof A!="object"&&typeof A!="function",ot=Array.isArray,jt=A=>ot(A)||typeof(A==null?void 0:A[Symbol.iterator])=="function",st=`[ 	
\f\r]`,se=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,zt=/-->/g,Ft=/>/g,R=RegExp(`>|${st}(?:([^\\s"'>=/]+)(${st}*=${st}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Zt=/'/g,Pt=/"/g,Ut=/^(?:script|style|textarea|title)$/i,rt=A=>(e,...t)=>({_$litType$:A,strings:e,values:t}),l=rt(1),zA=rt(2),FA=rt(3),x=Symbol.for("lit-noChange"),f=Symbol.for("lit-nothing"),Yt=new WeakMap,L=D.createTreeWalker(D,129);function Gt(A,e){if(!ot(A)||!A.hasOwnProperty("raw"))throw Error("invalid template strings array");return Ot!==void 0?Ot.createHTML(e):e}var qt=(A,e)=>{let t=A.length-1,s=[],n,i=e===2?"<svg>":e===3?"<math>":"",o=se;for(let r=0;r<t;r++){let a=A[r],d,c,p=-1,h=0;for(;h<a.length&&(o.lastIndex=h,c=o.exec(a),c!==null);)h=o.lastIndex,o===se?c[1]==="!--"?o=zt:c[1]!==void 0?o=Ft:c[2]!==void 0?(Ut.test(c[2])&&(n=RegExp("</"+c[2],"g")),o=R):c[3]!==void 0&&(o=R):o===R?c[0]===">"?(o=n!=null?n:se,p=-1):c[1]===void 0?p=-2:(p=o.lastIndex-c[2].length,d=c[1],o=c[3]===void 0?R:c[3]==='"'?Pt:Zt):o===Pt||o===Zt?o=R:o===zt||o===Ft?o=se:(o=R,n=void 0);let m=o===R&&A[r+1].startsWith("/>")?" ":"";i+=o===se?a+Xs:p>=0?(s.push(d),a.slice(0,p)+nt+a.slice(p)+T+m):a+T+(p===-2?r:m)}return[Gt(A,i+(A[t]||"<?>")+(e===2?"</svg>":e===3?"</math>":"")),s]},oe=class A{constructor({strings:e,_$litType$:t},s){let n;this.parts=[];let i=0,o=0,r=e.length-1,a=this.parts,[d,c]=qt(e,t);if(this.el=A.createElement(d,s),L.currentNode=this.el.content,t===2||t===3){let p=this.el.content.firstChild;p.replaceWith(...p.childNodes)}for(;(n=L.nextNode())!==null&&a.length<r;){if(n.nodeType===1){if(n.hasAttributes())for(let p of n.getAttributeNames())if(p.endsWith(nt)){let h=c[o++],m=n.getAttribute(p).split(T),v=/([.?@])?(.*)/.exec(h);a.push({type:1,index:i,name:v[2],strings:m,ctor:v[1]==="."?ve:v[1]==="?"?be:v[1]==="@"?$e:z}),n.removeAttribute(p)}else p.startsWith(T)&&(a.push({type:6,index:i}),n.removeAttribute(p));if(Ut.test(n.tagName)){let p=n.textContent.split(T),h=p.length-1;if(h>0){n.textContent=ge?ge.emptyScript:"";for(let m=0;m<h;m++)n.append(p[m],ne()),L.nextNode(),a.push({type:2,index:++i});n.append(p[h],ne())}}}else if(n.nodeType===8)if(n.data===it)a.push({type:2,index:i});else{let p=-1;for(;(p=n.data.indexOf(T,p+1))!==-1;)a.push({type:7,index:i}),p+=T.length-1}i++}}static createElement(e,t){let s=D.createElement("template");return s.innerHTML=e,s}};function O(A,e,t=A,s){var o,r,a;if(e===x)return e;let n=s!==void 0?(o=t._$Co)==null?void 0:o[s]:t._$Cl,i=ie(e)?void 0:e._$litDirective$;return(n==null?void 0:n.constructor)!==i&&((r=n==null?void 0:n._$AO)==null||r.call(n,!1),i===void 0?n=void 0:(n=new i(A),n._$AT(A,t,s)),s!==void 0?((a=t._$Co)!=null?a:t._$Co=[])[s]=n:t._$Cl=n),n!==void 0&&(e=O(A,n._$AS(A,e.values),n,s)),e}var fe=class{constructor(e,t){this._$AV=[],this._$AN=void 0,this._$AD=e,this._$AM=t}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(e){var d;let{el:{content:t},parts:s}=this._$AD,n=((d=e==null?void 0:e.creationScope)!=null?d:D).importNode(t,!0);L.currentNode=n;let i=L.nextNode(),o=0,r=0,a=s[0];for(;a!==void 0;){if(o===a.index){let c;a.type===2?c=new P(i,i.nextSibling,this,e):a.type===1?c=new a.ctor(i,a.name,a.strings,this,e):a.type===6&&(c=new we(i,this,e)),this._$AV.push(c),a=s[++r]}o!==(a==null?void 0:a.index)&&(i=L.nextNode(),o++)}return L.currentNode=D,n}p(e){let t=0;for(let s of this._$AV)s!==void 0&&(s.strings!==void 0?(s._$AI(e,s,t),t+=s.strings.length-2):s._$AI(e[t])),t++}},P=class A{get _$AU(){var e,t;return(t=(e=this._$AM)==null?void 0:e._$AU)!=null?t:this._$Cv}constructor(e,t,s,n){var i;this.type=2,this._$AH=f,this._$AN=void 0,this._$AA=e,this._$AB=t,this._$AM=s,this.options=n,this._$Cv=(i=n==null?void 0:n.isConnected)!=null?i:!0}get parentNode(){let e=this._$AA.parentNode,t=this._$AM;return t!==void 0&&(e==null?void 0:e.nodeType)===11&&(e=t.parentNode),e}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(e,t=this){e=O(this,e,t),ie(e)?e===f||e==null||e===""?(this._$AH!==f&&this._$AR(),this._$AH=f):e!==this._$AH&&e!==x&&this._(e):e._$litType$!==void 0?this.$(e):e.nodeType!==void 0?this.T(e):jt(e)?this.k(e):this._(e)}O(e){return this._$AA.parentNode.insertBefore(e,this._$AB)}T(e){this._$AH!==e&&(this._$AR(),this._$AH=this.O(e))}_(e){this._$AH!==f&&ie(this._$AH)?this._$AA.nextSibling.data=e:this.T(D.createTextNode(e)),this._$AH=e}$(e){var i;let{values:t,_$litType$:s}=e,n=typeof s=="number"?this._$AC(e):(s.el===void 0&&(s.el=oe.createElement(Gt(s.h,s.h[0]),this.options)),s);if(((i=this._$AH)==null?void 0:i._$AD)===n)this._$AH.p(t);else{let o=new fe(n,this),r=o.u(this.options);o.p(t),this.T(r),this._$AH=o}}_$AC(e){let t=Yt.get(e.strings);return t===void 0&&Yt.set(e.strings,t=new oe(e)),t}k(e){ot(this._$AH)||(this._$AH=[],this._$AR());let t=this._$AH,s,n=0;for(let i of e)n===t.length?t.push(s=new A(this.O(ne()),this.O(ne()),this,this.options)):s=t[n],s._$AI(i),n++;n<t.length&&(this._$AR(s&&s._$AB.nextSibling,n),t.length=n)}_$AR(e=this._$AA.nextSibling,t){var s;for((s=this._$AP)==null?void 0:s.call(this,!1,!0,t);e!==this._$AB;){let n=Dt(e).nextSibling;Dt(e).remove(),e=n}}setConnected(e){var t;this._$AM===void 0&&(this._$Cv=e,(t=this._$AP)==null||t.call(this,e))}},z=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(e,t,s,n,i){this.type=1,this._$AH=f,this._$AN=void 0,this.element=e,this.name=t,this._$AM=n,this.options=i,s.length>2||s[0]!==""||s[1]!==""?(this._$AH=Array(s.length-1).fill(new String),this.strings=s):this._$AH=f}_$AI(e,t=this,s,n){let i=this.strings,o=!1;if(i===void 0)e=O(this,e,t,0),o=!ie(e)||e!==this._$AH&&e!==x,o&&(this._$AH=e);else{let r=e,a,d;for(e=i[0],a=0;a<i.length-1;a++)d=O(this,r[s+a],t,a),d===x&&(d=this._$AH[a]),o||(o=!ie(d)||d!==this._$AH[a]),d===f?e=f:e!==f&&(e+=(d!=null?d:"")+i[a+1]),this._$AH[a]=d}o&&!n&&this.j(e)}j(e){e===f?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,e!=null?e:"")}},ve=class extends z{constructor(){super(...arguments),this.type=3}j(e){this.element[this.name]=e===f?void 0:e}},be=class extends z{constructor(){super(...arguments),this.type=4}j(e){this.element.toggleAttribute(this.name,!!e&&e!==f)}},$e=class extends z{constructor(e,t,s,n,i){super(e,t,s,n,i),this.type=5}_$AI(e,t=this){var o;if((e=(o=O(this,e,t,0))!=null?o:f)===x)return;let s=this._$AH,n=e===f&&s!==f||e.capture!==s.capture||e.once!==s.once||e.passive!==s.passive,i=e!==f&&(s===f||n);n&&this.element.removeEventListener(this.name,this,s),i&&this.element.addEventListener(this.name,this,e),this._$AH=e}handleEvent(e){var t,s;typeof this._$AH=="function"?this._$AH.call((s=(t=this.options)==null?void 0:t.host)!=null?s:this.element,e):this._$AH.handleEvent(e)}},we=class{constructor(e,t,s){this.element=e,this.type=6,this._$AN=void 0,this._$AM=t,this.options=s}get _$AU(){return this._$AM._$AU}_$AI(e){O(this,e)}},Jt={M:nt,P:T,A:it,C:1,L:qt,R:fe,D:jt,V:O,I:P,H:z,N:be,U:$e,B:ve,F:we},At=Ae.litHtmlPolyfillSupport,Wt;At==null||At(oe,P),((Wt=Ae.litHtmlVersions)!=null?Wt:Ae.litHtmlVersions=[]).push("3.3.3");var Xt=(A,e,t)=>{var i,o;let s=(i=t==null?void 0:t.renderBefore)!=null?i:e,n=s._$litPart$;if(n===void 0){let r=(o=t==null?void 0:t.renderBefore)!=null?o:null;s._$litPart$=n=new P(e.insertBefore(ne(),r),r,void 0,t!=null?t:{})}return n._$AI(A),n};var F=globalThis,k=class extends S{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){var t,s;let e=super.createRenderRoot();return(s=(t=this.renderOptions).renderBefore)!=null||(t.renderBefore=e.firstChild),e}update(e){let t=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(e),this._$Do=Xt(t,this.renderRoot,this.renderOptions)}connectedCallback(){var e;super.connectedCallback(),(e=this._$Do)==null||e.setConnected(!0)}disconnectedCallback(){var e;super.disconnectedCallback(),(e=this._$Do)==null||e.setConnected(!1)}render(){return x}},Nt;k._$litElement$=!0,k.finalized=!0,(Nt=F.litElementHydrateSupport)==null||Nt.call(F,{LitElement:k});var at=F.litElementPolyfillSupport;at==null||at({LitElement:k});var Kt;((Kt=F.litElementVersions)!=null?Kt:F.litElementVersions=[]).push("4.2.2");var lt=new Map;function H(A){var e;try{return lt.has(A)?(e=lt.get(A))!=null?e:null:localStorage.getItem(`werewolf-${A}`)}catch{return null}}function I(A,e){lt.set(A,e);try{e===null?localStorage.removeItem(`werewolf-${A}`):localStorage.setItem(`werewolf-${A}`,e)}catch{}}var g=(A,e)=>{var t,s;return(s=(t=A.seats[(e!=null?e:0)-1])==null?void 0:t.name)!=null?s:""},E=({me:A,also:e})=>A?[A,...e!=null?e:[]]:[],$=A=>!["idle","lobby","over"].includes(A.phase),es=A=>[...new Set(A)].map(e=>[e,A.filter(t=>t===e).length]);var ts=(A,e)=>(A==null?void 0:A.verb)===(e==null?void 0:e.verb)&&String(A==null?void 0:A.targets)===String(e==null?void 0:e.targets),ye=class{constructor(e,t){this.session=e;this.say=t;this.lost=new Map;this.missedNight=!1;this.pending=new Map;this.online=!1}of(e){return this.pending.get(e.seat)}make(e,t,s){var a;let n=(a=this.session.view)==null?void 0:a.table;if(!e.prompt||!n||ts(this.of(e),{verb:t,targets:s}))return;let i=Math.floor(Math.random()*2**31),o={step:n.step,atNight:n.phase==="night"},r={verb:t,targets:s,prompt:e.prompt.id,ref:i,sent:!1,...o};this.pending.set(e.seat,r),this.lost.delete(e.seat),this.online&&this.send(e.seat,r)}dropped(){this.online=!1;for(let e of this.pending.values())e.sent=!1}get keepsQuiet(){var t;return[...this.pending.values()].some(s=>s.sent&&s.atNight)&&!((t=this.session.view)!=null&&t.table.eyes_closed)}received(e){if(e.type==="error"&&this.refused(e.code),e.type!=="view"||!e.me)return;let{last:t}=this,{table:s}=e;s.phase==="lobby"&&this.lost.clear(),s.round!==(t==null?void 0:t.round)&&(this.missedNight=!1),!this.online&&(t==null?void 0:t.phase)==="night"&&t.step!==s.step&&(this.missedNight=s.round===t.round),[this.online,this.last]=[!0,s];for(let n of E(e))this.review(e,n)}review({table:e},t){var n,i,o;let s=this.of(t);if(s)if(t.taken===s.ref)this.pending.delete(t.seat);else{if(s.sent)return;if(((n=t.prompt)==null?void 0:n.id)===s.prompt)this.send(t.seat,s);else if(e.step!==s.step||e.phase==="lobby"){this.lose(t.seat,s);let r=g(e,t.seat);s.atNight||this.say((o=(i=this.session.words)==null?void 0:i.text("screen.lost",{name:r}))!=null?o:"")}else ts(t.choice,s)&&this.pending.delete(t.seat)}}refused(e){for(let[t,s]of this.pending)s.sent&&(e==="paused"?s.sent=!1:this.lose(t,s))}lose(e,t){this.pending.delete(e),this.lost.set(e,t)}send(e,t){let{prompt:s,verb:n,targets:i,ref:o}=t;t.sent=!0,this.session.send({type:"act",seat:e,prompt:s,verb:n,targets:i,ref:o})}};function Y(A,e){customElements.get(A)||customElements.define(A,e)}var xe=class extends k{connectedCallback(){super.connectedCallback(),this.setAttribute("role","timer"),this.requestUpdate()}disconnectedCallback(){super.disconnectedCallback(),clearTimeout(this.timer)}render(){if(clearTimeout(this.timer),this.deadline===null)return l``;let e=Math.max(0,this.deadline-performance.now());e>0&&(this.timer=window.setTimeout(()=>this.requestUpdate(),e%1e3+5));let t=Math.ceil(e/1e3);return l`${Math.floor(t/60)}:${String(t%60).padStart(2,"0")}`}};xe.properties={deadline:{attribute:!1}};Y("werewolf-clock",xe);var ke=A=>l`<werewolf-clock .deadline=${A}></werewolf-clock>`;var u=["M179.3 38.94C154.7 77.7 142.7 139.7 168.4 185.9l-16.3 9.2c-6.7-11.9-11.2-24.4-13.9-37.2c-34.5-6.3-69.42-7.5-104.98-2.1c34.07 10.1 52.77 23.7 76.68 46.7c-26.82 9.7-60.25 30.2-92.93 70.2c35.47-8.8 64.83-11.5 89.43-6.3c-36.94 22.5-64.06 56.1-88.34 114.1c35.9-17.2 64.89-18.8 102.94-18.8c-23.07 32.7-35.27 77.2-36.31 112.8c24.51-26 57.61-60.2 87.21-79c3 29.9 15 58.3 35.9 85.3c-.2-43.9 10.3-88.3 31.6-133.4c-18.8 9-32.4 18.1-49.9 29.3c6.2-27.9 12.4-55.8 18.7-83.7c-23.3 2.4-39 10-60.5 18.5c16.3-33.1 32.7-66.1 49.1-99.2l16.8 8.3l-28.4 57.4c18.4-4.4 28.7-4.1 45.7-1.3c-4.5 20.4-9 40.7-13.6 61c65.3-36.2 148.3-45.9 226.7-50c7.6-12.9 13.8-24.2 18.8-34.8l-6.3-24.4l-24.4 30.8l-7.8-27.5l-22.5 29.2l-7.5-26.1l-23.9 31.5l-7.7-28.2l-23.8 31.4l1.2-41.1l22.6-42.7l7.6 28.3l23.9-31.5l7.6 28.2l23.5-30l6.5 26.9l24.5-30.8l7.8 27.5l24.6-32c2.3-10.8 4.6-22.4 7.4-35.7c-55.5-3.7-106.3 4.8-154 9.8c-38-20.8-80.8-26.8-121.9-18.5c-13.6-29.69-27.2-59.38-40.9-89.06M325.5 158.3c-4.5 14.2-13 18.3-24.7 20.6c-16.1-4.4-28.3-15.5-34.4-30.2c20.4-3.8 42.4 3.4 59.1 9.6","M254.563 20.75c-42.96 0-85.918 16.387-118.688 49.156c-65.54 65.54-65.852 172.15-.313 237.688c65.54 65.54 172.15 65.226 237.688-.313c65.54-65.538 65.54-171.835 0-237.374c-32.77-32.77-75.728-49.156-118.688-49.156zm-.157 18.47a149.3 149.3 0 0 1 74.313 19.968c-13.573-3.984-26.266-2.455-34.22 5.5c-14.437 14.437-7.796 44.485 14.813 67.093c22.608 22.61 52.625 29.22 67.062 14.782c8.523-8.522 9.706-22.468 4.594-37.125c36.352 57.684 29.586 134.6-20.69 184.875c-29.158 29.16-67.353 43.773-105.56 43.813c9.436-2.3 17.762-6.732 24.436-13.406c28.885-28.886 15.64-88.954-29.594-134.19c-45.234-45.233-105.302-58.51-134.187-29.624c-4.052 4.052-7.266 8.723-9.688 13.875c3.092-33.537 17.473-66.222 43.157-91.905c29.198-29.2 67.384-43.737 105.562-43.656zM386.97 319.28c-.205.206-.39.422-.595.626c-72.78 72.78-191.252 73.155-264.03.375c-.278-.275-.54-.565-.814-.842c-11.987 9.483-18.81 20.384-18.81 32c0 36.523 67.315 66.125 151.343 66.125s152.093-29.6 152.093-66.125c0-11.68-6.97-22.637-19.187-32.157zm39.717 54.564c-22.225 32.29-91.192 55.906-172.625 55.906c-81.172 0-149.954-23.46-172.406-55.594c-12.638 11.3-19.72 24.052-19.72 37.563c.002 46.928 85.546 85.03 192.064 85.03s192.97-38.1 192.97-85.03c0-13.637-7.313-26.498-20.283-37.876z","M48.906 19.656v10.782c0 103.173 10.53 206.07 41.313 289.53c30.78 83.463 82.763 148.094 164.53 170.563l2.188.626l2.25-.5c89.686-19.12 142.322-84.028 171.187-168.344S465.78 133.657 465.78 30.438v-10.78l-10.655 1.53C323.26 39.954 191.452 40 59.595 21.188l-10.69-1.53zM67.75 41.03c63.242 8.536 126.495 12.792 189.75 12.782v184.532h174.78c-4.905 27.572-11.31 53.747-19.592 77.937c-27.348 79.884-73.757 137.33-155.157 155.564c-.008-.003-.02.003-.03 0v-233.5H86.53c-12.87-60.99-18.277-128.81-18.78-197.313z","m89.594 18.094l-10.75 10.75l.03.03l27.532 333.563l-83.03 92.938l33.25 33.25l90.155-80.563l336.19 24.907l.186.186l.156-.156h.032v-.03l10.562-10.564c-1.676-1.676-3.122-3.437-4.687-5.156c-21.332-25.55-25.416-63.24-35.47-109.125c-8.323-37.99-21.225-81.042-53.094-125.03l-38.062 50.81c.005.008-.005.026 0 .032c28.988 36.074 46.027 67.766 59.72 96.25c15.017 31.247 26.122 59 44.467 83.688L165.314 391.5L337.53 237.594l64.376-85.97l-41.53-41.53l-85.907 64.312L122.81 344.094L98.156 45.25c24.68 18.33 52.425 29.426 83.656 44.438c28.49 13.693 60.2 30.72 96.282 59.718l50.812-38.062c-43.99-31.86-87.04-44.736-125.03-53.063C157.987 48.224 120.3 44.113 94.75 22.78c-1.72-1.564-3.48-3.01-5.156-4.686m317.03.312c-3.385.028-6.862.406-10.28.97c-4.558.75-8.992 1.837-12.813 3.093c-3.82 1.254-6.776 2.302-9.717 4.624a7.18 7.18 0 0 0-2.72 6.187l5.032 62.345a7.18 7.18 0 0 0 2.063 4.53l33.656 33.626a7.18 7.18 0 0 0 4.5 2.095l62.344 5.03a7.18 7.18 0 0 0 6.218-2.718c2.335-2.944 3.367-5.895 4.625-9.718c1.26-3.824 2.343-8.255 3.095-12.814c.752-4.56 1.18-9.198.875-13.625c-.305-4.425-1.012-8.99-4.844-12.81L422.78 23.343c-3.822-3.824-8.384-4.54-12.81-4.844a44 44 0 0 0-3.345-.094zm.126 14.375a30 30 0 0 1 2.25.064c2.404.165 3.74.915 3.72.78l65.655 65.657c-.138-.023.616 1.318.78 3.72c.19 2.746-.062 6.526-.686 10.313c-.626 3.786-1.595 7.62-2.595 10.656c-.412 1.25-.524 1.272-.938 2.186l-54.78-4.375l-29.938-29.936l-4.376-54.813c.913-.41.94-.495 2.187-.905c3.037-.998 6.872-1.97 10.658-2.594c2.84-.466 5.662-.728 8.062-.75zm-47.97 120.44l-18.936 31.593l-204.5 204.468l-8.844-.655l-1.188-14.563l201.875-201.906l31.594-18.937z","M254.656 18.344c-130.276 0-235.97 105.693-235.97 235.97c.002 25.49 4.078 49.986 11.564 72.936c38.363-12.022 76.732-21.103 115.094 0l86.687-23.53l-21.718-11.564c-2.516-58.148-.82-90.49 9.813-123.03L160.5 192.718c20.212-31.087 48.12-49.398 75.53-64.814c-1.944-48.208-52.63-51.764-101.06-47.75l102.31-35.062l61.095 44.968c14.093-11.636 24.928-25.64 30.03-44.968c12.954 28.392 11.902 67.482-15.28 86.03c8.56 18.695.783 43.07-18.563 49.845L330 227.655l67.75 31.125l91.97-24.936c-10.383-120.703-111.684-215.5-235.064-215.5m38.25 191.375c-20.026 11.44-30.87 32.635-23.844 62.31l28.188 14l72.375-19.624l-49.563-22.75l-2.125-.97l-1.437-1.874l-23.594-31.093zM490.626 253L322.5 298.563l41.594 20.687l-42.594 80.53l-15.625-2.124l16.75 56.688l-48.688-47.438l18.438 62.5L220.125 399l14.78-11.063l-52.53-7.187l73.063-64l-106 28.75c-6.286 43.902-35.572 59.558-68.5 68.03c43.135 46.707 104.988 75.908 173.718 75.908c130.276 0 235.97-104.847 235.97-235.125z","M319 35.375c-27.305-.247-52.415 19.47-62.063 46.094c-9.726-26.856-35.196-46.656-62.78-46.064c-15.11.325-30.85 6.764-45 21.532c-11.47 11.968-17.863 27.782-24.407 43.75c-15 22.49-35.066 39.27-64.156 45.874c7 6.374 14.63 9.69 22.656 11.063c-14.192 7.828-33.583 12.154-61.28 10.78c20.528 26.327 52.643 35.282 86.28 34.532c60.716-2.34 91.448-33.326 109.438-64.875l16.218 9.25c-20.387 35.754-59.15 71.513-127.28 74.094v.72c0 6.067 1.32 13.4 3.686 21.686l-.25-.468l29.5 114.875l4.625-38.626c17.095 31.46 37.67 64.792 56.532 93.97l1.624-46.127c5.83 38.514 20.68 73.426 39.062 106.97c9.337 13.507 15.25 21.78 15.25 21.78s6.953-9.693 17.875-25.562c.07-.1.152-.213.22-.313c20.76-32.818 38.056-67.256 46.438-105.906l-1.063 37.438c9.342-14.666 18.923-30.088 28.156-45.656v28.468l40.533-104.125c9.877-21.585 16.512-40.562 17.656-54.342c-65.713-7.917-111.206-41.86-132.314-78.875l16.22-9.25c19.702 34.552 66.54 68.93 138.312 71.062c15.085-.3 29.905-3.623 45.593-11.313c-14.823.118-27.478-1.08-38.53-3.437c23.34-5.136 43.576-16.795 56.125-37.97c-102.54 21.26-90.343-61.02-127.188-99.468c-14.37-14.994-30.37-21.424-45.687-21.562z","M281.49 19.312c-25.16.153-60.41 33.046-86.097 68.937a143 143 0 0 1 11.492 10.948c9.436 10.03 18.148 21.76 26.144 34.612c11.52-18.005 23.463-33.81 35.724-46.87c19.07-20.313 39.165-34.398 60.04-38.75c-12.726-17.32-28.263-28.186-47.304-28.878zm62.834 45.406q-1.244.006-2.506.04l-.062.003l-.063.003c-18.105.263-38.738 12.047-59.816 34.498c-21.08 22.452-42.23 55.034-61.672 94.063c-28.845 57.905-53.972 129.98-71.225 204.586c5.495 10.445 12.004 20.354 20.075 29.96c4.482-18.25 14.135-38.246 32.02-51.773l11.165-8.445l3.05 13.664c1.618 7.257 7.71 21.177 15.42 34.185c5.756 9.713 12.564 19.186 18.634 25.864c13.73-16.182 20.832-43.925 28.193-62.412l4.42-11.097l9.45 7.308c10.392 8.04 19.526 19.733 26.765 31.813c3.71 6.193 6.887 12.395 9.336 18.402c12.077-14.887 20.38-32.92 27.04-51.215c-5.102-12.048-10.1-24.147-14.43-36.09c-6.996-19.307-12.32-38.26-13.337-56.4c-1.015-18.14 2.522-35.792 13.533-50.525c7.97-10.666 18.658-17.79 30.794-17.98c12.137-.187 23.963 6.146 35.348 17.265c18.01 17.59 36.405 48.284 55.545 94.338c1.338-54.69-3.184-113.508-17.436-161.142c-8.99-30.052-21.805-55.49-38.615-72.785c-16.285-16.753-35.92-26.245-61.626-26.125zm-205.11 18.18c-4.463.04-8.997.646-13.614 1.85c-47.61 12.428-68.494 50.477-77.536 97.667c-4.09 21.355-5.4 44.255-5.253 66.65q2.336.055 4.602.368c1.754-6.153 3.62-12.048 5.688-17.498c4.876-12.862 10.612-23.867 19.453-31.336c8.84-7.47 21.574-9.996 34.144-5.492c26.76 9.59 40.14 35.794 45.24 66.176c2.492 14.844 3.214 31.024 2.723 47.744c14.29-44.75 31.076-86.877 49.434-123.73c5.95-11.945 12.066-23.322 18.32-34.076c-8.792-15.234-18.415-28.824-28.64-39.692c-15.944-16.95-32.47-27.154-50.124-28.486q-2.206-.166-4.437-.146zm232.173 148.27c-5.544.085-10.803 2.923-16.655 10.753a49 49 0 0 0-3.164 4.817c7.204 9.21 14.374 19.512 21.377 30.682a40.5 40.5 0 0 1 12.393-2.665c-1.107-12.588-2.46-26.452-4.14-40.98c-3.758-1.902-7.04-2.65-9.81-2.608zm-329.56 35.87c-12.81 0-23 10.19-23 23s10.19 23 23 23c12.808 0 23-10.19 23-23s-10.192-23-23-23m345.75 25.652c-12.808 0-23 10.19-23 23s10.192 23 23 23c12.81 0 23-10.19 23-23s-10.19-23-23-23m82.597 56.465c-12.81 0-23 10.19-23 23s10.19 23 23 23s23-10.19 23-23s-10.19-23-23-23m-99.31 32.643c-8.713 23.945-20.526 48.82-41.428 67.93l-12.512 11.437l-2.465-16.77c-.916-6.226-5.35-17.525-11.728-28.167c-3.786-6.32-8.287-12.394-12.898-17.62c-6.213 19.202-14.643 45.832-34.68 62.348l-5.763 4.75l-5.73-4.787c-10.268-8.58-20.073-22.133-28.435-36.24c-5.068-8.55-9.358-17.036-12.623-24.948c-11.832 14.45-17.72 34.36-18.62 48.398l-1.246 19.457l-14-13.568c-18.337-17.774-30.744-36.71-40.152-56.956l-11.453 48.67c-.337 5.734-.657 12.613-.34 18.48c.332 6.097 2.332 10.952 1.98 10.55c4.148 4.767 20.086 11.37 42.304 14.553c22.218 3.185 50.507 4.065 80.176 2.844c59.338-2.44 124.766-13.612 159.164-29.15c4.968-2.245 13.87-15.99.5-35.91l-.014-.02z","M343.313 22.22c-57.33 0-61.26 36.153-91.125 54.874C154.782 42.52 133.115 221.496 169.844 330c-15.396 31.924-30.736 75.9-43.813 134.906c56.828 30.66 119.124 38.655 182.22 9.906c-6.2-37.715-14.18-68.858-21.97-95.375c25.025-12.63 59.594-14.573 86.5 14.407c.24-28.626-19.022-40.956-40.53-42.25l-22.03-47.313c42.606-45.056 74.38-100.18 57.905-157.06c-10.303-38.45 58.203-62.225 122.344-53.75c-24.523-21.164-55.99-30.482-85.845-33.876c-8.843-21.763-32.616-37.375-61.313-37.375zm10.968 21.936c9.808 0 17.783 7.944 17.783 17.75s-7.974 17.75-17.782 17.75s-17.75-7.943-17.75-17.75c0-9.806 7.945-17.75 17.75-17.75zm-58.092 274.25l16.28 34.938c-11.62 2.698-22.325 8.217-29.312 15.687c-3.298-10.84-6.498-20.903-9.47-30.28a500 500 0 0 0 22.502-20.344z","M18.188 22.906v26.72l55.374 54.03a113 113 0 0 1 15.313-15.47L22 22.907zm323.03 57.875c-33.02.364-67.89 19.083-88.468 59.032L244.406 156l-8.28-16.22c-26.002-50.874-67.868-64.366-104.157-53.874C95.68 96.4 64.62 131.9 63.874 185.97c-.792 57.587 33.99 92.34 73.313 130.686c34.784 33.92 72.897 70.298 85.812 125.313c25.558-33.53 54.225-61.36 81.72-86.658l-77.564-75.406h-.03v-.03c-6.18-6.055-8.758-14.43-7.69-21.72c1.07-7.29 4.987-13.397 10-18.03c5.016-4.635 11.31-7.964 18.408-8.876a26 26 0 0 1 5.47-.125c5.57.47 11.283 2.727 15.75 7.094c.005.005.024-.007.03 0l77.812 75.655l.063.063l.03.03c.452.453.897.87 1.344 1.313c.984-.926 1.995-1.855 2.97-2.78c43.534-41.35 74.882-79.595 75.655-133.78c.826-57.986-30.668-89.133-68.22-96.376a87 87 0 0 0-14.344-1.53a87 87 0 0 0-3.187-.033zm-90.124 168.907c-.28.018-.565.054-.875.094c-2.48.32-5.677 1.83-8.095 4.064s-3.896 5.01-4.188 7c-.29 1.978-.197 3.274 2.22 5.656l.03.03l77.844 75.658l.033.03c27.01 26.466 41.222 44.93 40.906 64.157c-.16 9.614-4.967 18.253-12.033 24.844c-3.662 3.415-7.95 6.473-12.78 9.374C377.94 466.61 439.006 489.682 491.25 495c-1.076-50.902-26.66-107.724-55.156-150.97c-1.19 2.483-2.446 4.96-3.906 7.314c-4.697 7.568-11.49 14.616-21.22 17.25c-9.727 2.633-20.91.464-33.28-6.188c-12.35-6.638-26.502-17.825-43.813-35.125l-.094-.092l-77.75-75.594H256c-1.606-1.574-2.94-2.032-4.906-1.906z","M254.099 398.327c16.732 0 30.316 18.543 30.316 41.373c0 22.84-13.584 41.38-30.316 41.38c-16.733 0-30.317-18.54-30.317-41.38c0-22.83 13.584-41.373 30.317-41.373m-27.516-5.406h-49.465c-49.533-30.225-33.994-49.279 7.728-66.016l-4.212 32.186l20.952 2.314l9.78-68.932h85.465l9.78 68.932l20.952-2.314l-4.211-32.186c41.721 16.737 57.26 35.791 7.727 66.016h-49.465c-7.937-7.137-17.582-11.26-27.515-11.26s-19.579 4.123-27.516 11.26m70.83-118.782h-86.629l-13.669-28.059c37.989-10.441 75.978-11.833 113.967 0zm-96.147-48.053c12.531-2.997 25.063-5.048 37.594-6.035l-5.238-25.215l17.659-3.374l4.175-32.979l-68.141 3.578zm60.953-6.615l17.407-147.765l20.757.904l2.521 83.381l32.468-1.705l2.501 20.634l-34.2 6.533L305 225.348a202 202 0 0 0-42.781-5.877m104.716-42.569l12.944-52.209l-16.177-4.011l-12.944 52.209zm-87.65-126.778l55.441-4.263l-1.277-16.618l-55.442 4.263z","M254.1 18.63c-81.4 0-231.43 155.97-171.63 300.77c8 25.3 27.83 50.4 49.13 77.1c24.4 30.6 51.6 63.2 68.7 96.9h20.5c-18.1-39.8-48.5-75.9-74.6-108.6c-27.4-34.3-48.73-65.2-48.73-87.9c.1-9.1 2.23-18.1 5.53-26.3c23-61.4 114-119.7 148.5-135l3.6-2l3.9 1.3c60.9 20.9 129.3 66.7 154 135.7c4.1 11.7 5.9 18 5.6 27.3c-.5 15.8-24.5 54.7-55 88.7c-29.1 32.4-62.4 67.7-80 106.7h20.5c16.8-32.2 46.2-64 73.3-94.2c23.2-25.6 45.3-50 54.9-74.8c52.9-124-99.2-305.67-178.2-305.67m.8 135.47c-38.7 21.5-85.1 52.2-113.7 88.2c9.7 83 59 146.1 118.3 146.1c59.2 0 108.3-62.7 118.2-145.3c-28.9-42.1-78-72.9-122.8-89m-58.3 83h2.4c13.1.1 26.1 2.7 39.1 7.4c-16.8 40.6-59 42-78.1 0c12.2-4.8 24.4-7.2 36.6-7.4m124.9 0c13-.1 26 2.3 39.1 7.4c-19.2 42-61.3 40.6-78.2 0c13.1-4.7 26.1-7.3 39.1-7.4","M255.563 22.094c-126.81 0-229.594 102.784-229.594 229.594c0 25.4 4.132 49.846 11.75 72.687c40.154-24.203 76.02-41.17 107.56-52.03c-35.752 5.615-66.405 23.66-109.843 4c31.552-27.765 87.682-65.842 138.532-71.658c26.58-21.615 68.113-43.962 89.655-37.28c30.492-26.873 67.982-61.093 108.125-85.75c10.667 16.156 17.124 35.94 12.563 57.874c-80.37 20.205-61.692 148.928 13.468 67.44c6.348 13.064 9.41 26.665 9.095 41.436c-32.675 33.83-66.97 63.026-101.938 87.906c.466 23.99-5.605 52.915-19 84.813c-5.635 13.42-7.33 36.406 22.875 53.97c101.14-24.012 176.375-114.924 176.375-223.408c0-126.81-102.815-229.593-229.625-229.593zm3.312 164.375c-17.835 2.22-32.794 9.046-45.844 18.968c12.083-.036 25.612 2.882 37.5 6.156c6.208-6.698 10.236-18.52 8.345-25.125z","M416.833 424.997a51.54 51.54 0 0 0-13.354 22.973l-78.98-78.98l44.972-44.97l78.98 78.978a51.54 51.54 0 0 0-22.974 13.354zm-209.087-202.24l-86.28-97.65l97.653 86.277l90.77 80.19l14.927-14.927c-90.534-99.383-137.713-167.87-176.19-212.085c0 0-39.608 13.795-122.627-38.08c0 0 7.062 120.442 252.034 296.948l9.913-9.913zm155.22 82.16a14.43 14.43 0 0 0-20.37-20.37l-57.57 57.567a14.43 14.43 0 0 0 20.37 20.37zM486 429.15a33.746 33.746 0 0 0-47.722 0l-8.646 8.647a33.746 33.746 0 0 0 0 47.722z","M25 49v38h30V49zm48 0v38h30V49zm48 0v38h30V49zm48 0v38h30V49zm48 0v38h30V49zm48 0v38h30V49zm48 0v38h30V49zm48 0v38h30V49zm48 0v38h30V49zm48 0v38h30V49zM25 105v30h462v-30zm0 48v264.824c7.76-8.745 17.86-18.918 30-30.197V153zm48 0v218.402c9.233-8.09 19.286-16.572 30-25.295V153zm48 0v178.73a1349 1349 0 0 1 30-22.843V153zm48 0v142.795a1368 1368 0 0 1 15.87-11.19c4.66-3.233 9.38-6.454 14.13-9.666V153zm48 0v109.975a1243 1243 0 0 1 30-18.998V153zm48 0v80.164a1008 1008 0 0 1 30-16.97V153zm48 0v53.67a776 776 0 0 1 30-14.63V153zm48 0v31.078c10.065-4.28 20.08-8.24 30-11.805V153zm48 0v13.2c10.142-3.19 20.155-5.935 30-8.18V153zm78 16.24c-9.602.487-19.63 1.73-30 3.65V191h30zm-48 7.56c-9.776 2.42-19.793 5.358-30 8.762V207h30zm-48 15.167c-9.883 3.725-19.9 7.835-30 12.277V223h30zm-48 20.51a829 829 0 0 0-30 14.966V255h30zm-48 24.656a1040 1040 0 0 0-30 17.22V287h30zm-48 28.176a1203 1203 0 0 0-30 19.262V319h30zm-48 31.424c-1.29.887-2.588 1.772-3.87 2.66a1352 1352 0 0 0-26.13 18.6V351h30zm-48 34.62a1296 1296 0 0 0-30 23.353V383h30zm-48 38.087c-10.922 9.127-20.983 17.888-30 26.09V431h30zm-48 43.08c-7.535 7.413-13.883 14.104-18.77 19.787c-4.14 4.81-7.254 8.933-9.14 11.953S25 449.563 25 448v15h30z","m379.42 24.066l-28.059 87.407l28.268 5.941l-3.098 15.352l-52.25 47.843l-51.5-43.125l-23.404-4.093c8.217-14.33 14.683-32.77 16.404-49.594c10.02-2.28 34.92-5.675 46.094-10.059c-4.997-10.285-30.197-16.906-48.7-16.316c-1.733-20.713-8.88-29.054-34.155-27.902c-25.276 1.151-32.972 6.601-30.16 36.423c-18.866 4.127-38.097 12.616-39.74 27.084c7.87-.307 32.96-2.896 40.724-3.011c.66 14.1 4.4 27.847 9.97 36.375l-35.158-6.125L106 195.922l77.344 55.875l1.625 16.844l-34.19 215.75h38.375l38.315-169.25l47.873 169.25h37.47l-3.564-16.407l17.094 16.407l63.062-322.532c5.01-4.54 9.265-8.481 12.094-11.312c.177-10.537-2.537-18.942-5.094-24.5l.971-4.902l27.238 5.724l8.444-93.117l-22.846 68.781l-10.848-2.256l6.635-72.658l-21.568 69.55l-11.217-2.333zm26.578 3.553l.002-.01h-.002zM182.844 153.39l.344 64.095l-31.5-23.75zm88.031 21.252l50.875 45.937s22.993-19.456 44.875-38.531L309.187 467.61l-42.812-197.529z","M239.125 97.438c-8.085.263-14.998 3.486-22.125 9.062c-10.136 7.93-19.822 21.153-28.906 36.47c-12.06 20.333-22.702 43.987-35.188 63.686l1.156.72c-.418.68-.383.62-.25 1.374c.134.754.767 2.354 2.407 4.5c3.277 4.293 10.342 10.21 19.936 16.156c19.188 11.89 48.29 24.49 78.813 34.906c30.52 10.418 62.6 18.744 87.874 22.625c12.637 1.94 23.6 2.753 31.406 2.313c6.83-.385 10.57-2.374 11.094-2.47c2.313-12.74 5.12-26.273 7.437-40.03c5.32-31.57 7.318-63.1-.686-79.188c-7.48-15.038-17.617-20.69-29.03-22.375c-7.012-1.034-14.537-.068-21.627 1.97c8.783 5.46 18.177 9.676 28.594 11.624l-3.436 18.376c-29.7-5.554-51.25-24.54-69.344-42s-33.43-33.012-47.156-36.437c-3.314-.828-6.41-1.236-9.344-1.282a31 31 0 0 0-1.625 0M51.72 172.156c-3.565.077-6.743.487-9.532 1.22c-11.158 2.926-17.707 9.42-21.282 27.343c-5.598 28.066 2.315 52.298 19.938 74.874s45.243 42.83 77.625 59.937c62.247 32.887 141.57 54.053 199.155 63.19l7.594-18.064l4.342-10.28l9.344 6.062l54.25 35.062c32.376 2.315 60.15-1.828 77.78-10.563c9.02-4.468 15.296-9.976 18.94-16.062c3.642-6.086 5.003-12.87 3.437-21.72c-4.446-25.12-12.418-39.6-23.375-49.31c-10.958-9.712-25.828-15.125-45.313-19.22c-6.452-1.356-13.402-2.563-20.75-3.75c-2.82 16.205-4.812 30.047-4.188 38.344c.416 5.53-2.52 11.542-6.625 14.717c-4.104 3.176-8.748 4.535-13.843 5.407c-10.19 1.743-22.893 1.178-37.908-.75c-30.03-3.857-68.82-13.617-106.125-26.375c-37.304-12.76-72.902-28.365-96.687-44.908c-11.892-8.27-21.073-16.588-25.813-26.78c-2.37-5.097-3.465-10.944-2.28-16.688c1.183-5.744 4.534-10.91 9.156-15.094c5.593-5.063 11.163-12.628 16.78-21.625c-15.758-6.912-30.355-12.82-43.468-17.125c-16.417-5.39-30.464-8.075-41.156-7.844zm88.968 51.47c-2.743 3.246-5.603 6.26-8.594 8.968c-2.423 2.193-3.146 3.77-3.406 5.03c-.26 1.262-.158 2.677.937 5.032c2.19 4.71 9.037 11.992 19.563 19.313c21.05 14.64 55.74 30.15 92.03 42.56c36.292 12.413 74.398 21.896 102.47 25.5c14.035 1.804 25.686 2.02 32.375.876c2.73-.467 4.262-1.1 4.968-1.47c-.39-6.627.103-14.072 1.095-22.123c-2.2.287-4.467.46-6.813.593c-9.955.562-21.878-.436-35.312-2.5c-26.868-4.126-59.644-12.682-91.063-23.406c-31.418-10.724-61.326-23.52-82.625-36.72c-10.65-6.598-19.196-13.17-24.937-20.686c-.24-.316-.456-.648-.688-.97z","M333.78 20.188c-39.97 0-79.96 15.212-110.405 45.656c-58.667 58.667-60.796 152.72-6.406 213.97l-15.782 15.748l13.25 13.25l15.75-15.78c61.248 54.39 155.3 52.26 213.968-6.407c60.887-60.886 60.888-159.894 0-220.78C413.713 35.4 373.753 20.187 333.78 20.187zm0 18.562c35.15 0 70.285 13.44 97.158 40.313c53.745 53.745 53.744 140.6 0 194.343c-51.526 51.526-133.46 53.643-187.5 6.375l.218-.217c-2.35-2.05-4.668-4.17-6.906-6.407c-2.207-2.206-4.288-4.496-6.313-6.812l-.218.22c-47.27-54.04-45.152-135.976 6.374-187.502C263.467 52.19 298.63 38.75 333.78 38.75m0 18.813c-30.31 0-60.63 11.6-83.81 34.78c-46.362 46.362-46.362 121.234 0 167.594c10.14 10.142 21.632 18.077 33.905 23.782c-24.91-19.087-40.97-49.133-40.97-82.94c0-15.323 3.292-29.888 9.22-43c-4.165 20.485.44 40.88 14.47 54.907c24.583 24.585 68.744 20.318 98.624-9.562s34.146-74.04 9.56-98.625a52.4 52.4 0 0 0-7.655-6.313c45.13 8.648 79.954 46.345 84.25 92.876c4.44-35.07-6.82-71.726-33.813-98.72c-23.18-23.18-53.47-34.78-83.78-34.78zM176.907 297.688L42.094 432.5l34.562 34.563L211.47 332.25zM40 456.813L24 472.78L37.22 486l15.968-16z","M76 46c-33.24 0-60 26.76-60 60v300c0 33.24 26.76 60 60 60h360c33.24 0 60-26.76 60-60V106c0-33.24-26.76-60-60-60zm120 60h120v90h90v120h-90v90H196v-90h-90V196h90z","M250.882 22.802c-23.366 3.035-44.553 30.444-44.553 65.935c0 19.558 6.771 36.856 16.695 48.815l11.84 14.263l-18.217 3.424c-12.9 2.425-22.358 9.24-30.443 20.336c-8.085 11.097-14.266 26.558-18.598 44.375c-7.843 32.28-9.568 71.693-9.842 106.436h42.868l11.771 157.836c29.894 6.748 61.811 6.51 90.602.025l10.414-157.86h40.816c-.027-35.169-.477-75.126-7.584-107.65c-3.918-17.934-9.858-33.372-18.04-44.343c-8.185-10.97-18.08-17.745-32.563-19.989l-18.592-2.88l11.736-14.704c9.495-11.897 15.932-28.997 15.932-48.082c0-37.838-23.655-65.844-49.399-65.844z","M129.75 24.47L21.625 211.655l55.78 32.188L185.532 56.656zm55.97 69.25l-75.626 130.874L326.47 349.47l75.592-130.876zm83.468.686l-11.22 19.438l84.97 49.03l11.25-19.468zM434.25 200.22L326.156 387.405l55.78 32.188l108.095-187.188l-55.78-32.187zm-270.53 76.905l-11.282 19.53l84.968 49l11.25-19.5l-84.937-49.03zm-3.095 45.844L61.312 494.81h67.157l82.28-142.968l-50.125-28.875z","M256 46c-81.822 0-150 63.366-150 150v150c0 6.668-.757 23.558 0 30h300c.757-6.442 0-23.332 0-30V196c0-86.634-68.178-150-150-150M16 406v60h480v-60z","M294.8 26.57L238 60.37l7.8 13.17L281 52.59L270.8 118l6.3 10.6L336 93.53l-7.8-13.17l-37.3 22.14L301 37.12zM147.1 60.55A224 224 0 0 0 32 256a224 224 0 0 0 224 224a224 224 0 0 0 214.9-161.2A208 208 0 0 1 320 384a208 208 0 0 1-208-208a208 208 0 0 1 35.1-115.45m244.5 52.05l-6.9 16.5l44.1 18.4l-68.3 35.9l-5.5 13.2l73.7 30.8l6.9-16.5l-46.7-19.5l68.3-35.9l5.5-13.2zm-115 64l-97.8 35l8.1 22.7l60.6-21.7l-35.4 97.9l6.5 18.1L320 292.4l-8.1-22.7l-64.2 23l35.4-97.9z","m158.6 41l34.5 69.1L239.2 41zm114.2 0l46.1 69.1L353.4 41zM256 48.22L208.8 119h94.4zm-113.9.14L83.22 119h94.18zm227.8 0L334.6 119h94.2zM80.82 137L196.8 311H249l-63.4-174zm124.08 0L256 277.7L307.1 137zm121.5 0L263 311h52.2l116-174zM201 329v46h110v-46zm-67.8 64l-53.69 94H432.5l-53.7-94H183zm26.8 46h192v18H160z"],ss={werewolf:u[0],seer:u[1],bodyguard:u[2],hunter:u[3],witch:u[4],elder:u[5],idiot:u[6],raven:u[7],cupid:u[8],tanner:u[9],minion:u[10],white_wolf:u[11],serial_killer:u[12],piper:u[13],villager:u[14],mafioso:u[15],detective:u[16],doctor:u[17],townsperson:u[18],village:u[14],wolves:u[0],lovers:u[8],town:u[18],mafia:u[15],draw:u[19],game:u[11],out:u[20],night:u[21],quiet_night:u[14],shot:u[3],gavel:u[19],won:u[22]};var Ns=A=>{var e;return(e=ss[A])!=null?e:""},w=A=>l`<svg class="emblem" viewBox="0 0 512 512" fill="currentColor" aria-hidden="true"><path d=${Ns(A)} /></svg>`;var As="d09GMgABAAAAADtQABAAAAAAhNAAADrsAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAGoFiG8VSHHIGYD9TVEFUKgCEbBEICoGkUIGEHguDSgABNgIkA4cOBCAFg2QHhQMMBxu3cQXcGGePAwrCd59RSLMop4LZ/8cEOeJaz60+IMhsZwjVjtpYJlyUYmLqitI7pkuQlmdyzmd50E7fcdYsvyx/v5NPWCfIyCmfpQ/ZSoJcyhbrPuYMbBv5k5x6iSK5f/6rZ859gpCBIRgqAxTpC3tAc9bsbmw3AoQQQxICJCEBEoIGjxBCsOCB4kGsSMBrVAxvndapXevnVK9iVPykctRO2hNOvtfenwGffHM9WjAwoMYt363ldDnNlc68nXF1+2GJE37G6VN0gucLEFRu7RZRhifCn9X8hMhu+2BWI1UTYCYh+UR86gJXuOab+Kl6XsGC2zxSzdfgPJ6Ax9ZK616qphJV45+JFxhmDlVU98ip4yijZcx5wcvzUAD/h3P2b/ceyIEwerWtHnKoAyrgkO+S0bVsM9dm9olhpA7GED9nyRJQoa8ujrv/n02rtH7DWNaQamb9NJ5DLRkOODccIEQUcamqZXWpukdWW2MLrAH7wDBgDcpaUo8sP1ljL6EP2NlxRrJ1YFgEyi4CijCI8OV7Qbbvosti4vSCOLosPn+Kv/qAXfXfyS0Ye5M1iMu9Sebr/+5K1wzhCIcEuYpIEEnnNXTmIYpuPOxxDZKFH6S4d9dahsuWjmx7EcWrSChHqf7dKcBMABQfCAQCh0PQ0SGYmBBOnCDc8CA8eEGIiSEkJBAyMgh//hCB1BDhwiEiRUJEiYbQ00MYGSFMTBBmZoh0mRD5bBCFCiGKFEGUK4ews0PUqIWo1wDRqhWiTRtEp06IL30J89hjmClTMM88g3npJQwCzEAqAbrVNqk5wDrp8PYmYCEBxtADgZ54tKMJOJ9cJ7CAAALgllzljIIEBA2SN6mG5CwGZXKSHnP0iUl41FHEN17hhx0GQkEA/u2Naa+88MQX7rjmojMmfOCQvXbYZK1hKywyV6cW9SqVsEESURshqdrjqRoTc19FEMi4rMcb80aOEkurpHano5b92UrHtg/YXO7YUduF7zzhqI321k7gQ/mfiCnhlPonMHzvLJfZuSCny2J5Nr5ep+REfKJJgXFocX7CdbDuOP3Q4lwmNlaJfSgMKLagONxGjpDKzlFKCBwdkxM3XDwePHkRk5DxFyiIilq4SGsdcz0jE7N0Gawy2RQqUs5uG7o75a3adCIDqwDLAUsACwHzQOJSY5KgHZX+q1cu9zq0yJP6YSWyL/mcnfLMSygadIFfIKDzzgYkMP88PCskCAKmglPYHcDFV+xDB7MTWmaDHEr2yWMTdK1iVEw0VkbNUgBsp3g2xDHrLsIwZ3Br756tg5Zs7QiaOK51ugJ9mRrZC8OWEiHm9QaSmpMaR5cR54avjZHL1aBb5CwSLqO8LzTotBVHV3VZu/At976RGMflIwmWFZ8zgyOw2EsDPN0qjN8LL+6nd2eHy43CHrWMCqHKH3iN5xGKNZ1eoH25/+3Ky9mH/br5OcvNTF6bWVDKay1rmR59a3WPrU4gOgZ3/kfvL90OcTH8n5yVicewMV4cHph4b/hgiHt2JGaRIK84q8vOXLs4ImhYWunWAXPMfB2lLIyd1fh7AgorvGeQv1PioxqfO7Ues7ivK8gXzEOAnWY7eTlQHVzWYXoRbtwM7966XjSkycBpE3vCHr3hoMcd/MLApwqCXtgnp6WtFVFUzlmtpl02WzEvGKGUvdIvoo1S1f4PrJkIKOskpq8xZ2VNFvqO+auJLqd+eXRMxSJ2npWWCp5/3dBIhQn4xutYkSMc5MGzW2wR1nIUSAbf33JJ/jgDIj5/qBXIdMJquxd6zMMbwTI3M67JWBpeSAsCpi+Lft8wzVL80ysGEan38HUE4Lwi+o1YdlPKJzWzmnB/S+mDuCBoMiXhisI1+szIWkn7VvrrTTDaKC3Fx8qTJ9tryOKJK/eTYFq8rFdumC97fptLlDKxOFozh06ndg3CGfhvtHfbBGYzLUheWHj9AIzeM+KSYru00f8iXq7dlcPWx6ws5zbTDWzs4encLVfjFg+/KRKE4ZLO/JDdhgRtZqNVf8iH6XWLHcTY5PtiqeMwZZZ9sCtm7il2xPhj1bookyq2/NAkrX2hWyyAeH+f4TBwndqHz37EahGJHRDnhYM7wS+HoJZMqhL6aoS5Z++zONI+Goy3T+OAzYfPLDUjQeK3IKDIFg+xzxeFbLRPvKWybKyny34f9Zm1mPq05+OhGmD3XMa3VNwHbaklArGCOazrVTPNVah0GEm1b+5r6Y0Zi2ZQ6+EQbnwQ0G6tL/Zpa6puSOqB79Tc972BGRHSwY71HBTdc4ap3bJaHvoUw2fuiST9QvRWrfp+GroaGObRA3Gj43MDw2fQzG96/1abpfvh2crM2KqC9YHAHB8P14G/o0asRhBDFRtyxni/c5PemlgppApGveywndUr7f6a3QP9Aomi363dUcsT5i1sZZfUZscchFxpsJzVQnlINpp+RMd1ZgxGbPQ7i/Co8h6e9j80U8KZz6OgWrvde7wHSEULhh/gci4dw8/tkDjkyUlh+iGjRjgwoHW+Gd2JcBa+sO7w4hwKJYYdJQodM/0uDs3fEg76+goU7a33GfpEGQppBz8WXnTHwo7utUb7n8vrJyUFsFRQC4WcUdXVoy2oChczE2h9f0iJ/D/jvJX9W3El2asu3s/ig2PQHRLzoNtHq/4CEULnvDcHUf1QWdpvhtTx4Q9rm3EZ49/QlLtF/GVpGmwdn5TULK36Ztxi7Bzy5PHvUTABkjWo+mHDrloi4uyFFbEg6FUvB08WzbUy0pQo0XW+l/2nVCZsoQiIPuBmI/qsscZiG4xZYtxRy02YsM5pp6131lkbPPXURs89NwaVAoGjIBBQdAwYJiaUEw6UGzcYLncoDx68efKCEhGREBNDefPmRMIfRkEJFSAAJlAgVJAgdCoqztRCkYUJ4yFcOJoIETxF0nIRJQohmh6VgQHCKBHpfys5jac7nCF3dZ48fv9h/SErUMBdoVkYitiRVKqCqFaNpEYNRK06TPXquWrQDNeihVKrVhwODgHadHDTqZNAly6BunWT6dFDoVcvf3PM4WuuuXzMM4/YfPPJLbCASJ8+UkOGeBk2gq0IsLs3YhmbH9PLuD249mKefZjvPcyzH/MdIFl80BF+FJhtAgudxkJnsdBTjHiO3SHP7zmKhyQQG5Ay0msHEYLY0qTKML2HInhEJDJyCHcsVPiqppqrYJzn9UDzkGm4AVZGfn0hvKA1lRh8OdXHBPl/pW6MN2e4eYiHjcUXR/CdLhEvQoxoYUIF0FIIBysPy+NK4H/ks+P5+QN14biIeJ/gcoHnxwVDlnz23z8lQN19S0G8RQLO+UvQM3+qcSqvbP5rGaeipkJTJsOTJZOmiS22Q2T+xML6JBgvaOLc0321P+m19DzD3V1tan43dVkG8WfsrDa3Hh7do9kN6J/1iqRs4E12l9WjugP3+ZqoPV5ra1m1k7BkNVVt6zOdV3kBsSepfiT+HK/fodgQBDAzEYKEgqcAKlJhDBRM7LSqdcrvu9K15pmvzoBBDf0lz442WzfjFptwqwPY4Shu8xS3e96/gydkXIVWwIAEZKAAFWiAHzUVhjBy4YJE8BXJmbZ4osdlMRALcRAPCaAD/dQt3LTicwBnYmsv0NGNmI9RcX9moren/+ZzlAADEpCBAlSgAT61iKew8aMIbJHjJ9riiSYVA7EQB/GQADrQT11AqL6nWnrFgactz9sBHTt9TgixLnl/1H0k/eRG8a2jsKkQpp/zCjFm8+OiCJyiXsgYKzGAUR1NoQBcsCuBCwzOH7n6450Vra5bkexsQUARDFzzYaCUR6iJFbicSAEO/WfnJnK4aGAjYGNgE2BTYDNgc2AL4G4UyD1rCV9S2oLWRBzzlmj0+G0sEaxCNhB5g1oMdM3aimXIdDq2ERp8rBA3TtJXoZ+nAe7CrJfrOi/xgASMJp4kD6vgNCyVOZpYwOfxHuFHCg74EHJACHxgi/dJoPLVAcwHjsnRgPuSYLkJknfvhXVFTSOTA91VOW5h0MWrU4Ka9twZCIIIZC5QVDX2DOE/pwETO22FGkCzKci7ifFGMFPBCZzBBdjgChzgAg/4IAAhuIMneIEYFKCEQDCACcyQDBZIgVRIgwywQiZkQTbkQC7kgw0qoQpqAKM/TSAMOsr0zknwsYW+jaZhSyRjELuBY0gASGt4PyXWgQzHEFGsXP3LQAtSQqfZk/hqlopUhWrkuGBq8wMSxUSyZVbOgnfUFS7YS5dTnpXSCcZoxiZAUShx0qn2RqABEUACANqpoRiBQFiRKqdOIYO6oWzAjvLT5xCaBOBPeBk4FtgB/Y9WRWEH8RJu2J3/D4LlOKZ9MQJ3AvLXOgUsBoV4w2Cu0mAh6LnH1rYjKICBIuUJiINGmRhakEZHrLHLumTZVLTmm0khwcmuy/WonjSCkTCaeC6xUOwlloil4iixUdznfYuELXGbmYHFqEXZgVezMGC93ZxivtijIe31Z1vAyBCD/8/w73/+92/A/94H39wN8M0J6jSLfXZ4+uTUylQdIDTALr4A5DYAuSnDQDw9zvsXjNpgtQ995ryNdtip31nDdltjkyFjTjruhHUuQBCvlRnKYULE3AoBPKyKCHZY2wzY7obN7otmeP2MmcZE3omsKHgVjbtSNW+pwsH+w9zioq0+dcwq7/vYBz5xyTV3XbbCXqfsMemBK85ZZrmbnrtqrduWWmmfxRZZYj0KFAkNGRWOwZUzF2zu+ASEWLxJ+fAl5+cMmVDBNEJoKdWJFyOWTpwEeolSJbNIkStLthxJZilTrESFUhPKNWs0W5N2VTr4s5vypZee2WXcQYccgEDGjCPAD4C8BWolMN/1AIueC9C3gDoPoJAHD5k1viLZrh2R0TPxAvHhkgQMbRE0tNlnoIHZCrIJk6E+ylzFKaiNIZO/HMo2XFbydCcYQJMxEz0hNzEpIT4UU8xsUDKYEP3CpZmAGmg5a0fD2VwxEEAUg9kCAuJrAEI90YRMEhhwquY7Ow2ikoFtkv3c8XrozIbULUJmGMBKkexuMFvOIcMLUOEirRyyC0yjQXQdjPEWoiIRaD9vQSAWRFcKWWk663J0a4etE1g2T/rDwJfw55V6IGp0B9ucEkLwdWVGyqKDupNZwrfkjdvRP9pOucPQHIYM6knj14ONqiCpqpF2wSOj5ZQxbdJ0q/8hZe+GGlIZJTQrTV7Y39wkcH7s/tzoL/bbuj/GSqr4YxKTho4OUXI56QHk1ed8Vm23zXCkZtPMUQr0V0V79NSmipf5aA89VC8NqPOORt/GT9dPH/qj3Z6TUxZjMV3z1gKceK+paiYQH6ptvQ8v9xa8CMYS+J8TeyoiTheAsAkdQU/OQoIAGwPcwfie5yDsrgxGIYMoLpJFB1O90QeSuJ7ot+6fOwF9RPasjVzSDkI0RceVIDPV+0Zlv2MQz6+k9Mnk6lNEsUSnbvwW0ecaEPbnKeCvGbzolGyI63N1+Ci+vYBf8PAdTSfc5riUOKRAxx+29btmIF891BTsQMbl0AwXdhB21uxoxHdS2/MB7PAoYWegi1QGfSG1OsXkW75QTL/UmqG5dGOHab2HbBNfDWikonOZ/N7Ztm5wbwW88vYRN7pDnVllE2OADBl+WUKKSA/Ruh700dc8LFnN+73iAlxvwVVvtHArPm3YWGHuiYK1VhQwqxa2ntF8YtER50lvgMZABN+iGSDI+siidrRh6rfWNAnAHvI0vIK2OnqKA5PjxTFBVgfrS28xkkMgmTKqgGzEe3flZm9w5SY1ElOSeYK9otztd8mmoe2mAfuKwzhXCfIeTPa6OusUELDrJ+bxdFeo9BZSr7xW9xHYrcsg8D4Tmmy+lus4oE2xNssx3tqTHgd5P0v85w0jhgiIkmmAmK6TuUYz7AgU4TlQTVb7Mg9Z330kCaQUcRyMxr7nP+ReIIwB0UNBcDxwB89D3Ej4eUzX/AAiPtXVFANBienLBT8RjBHwv8yJt3yM23JybnYiLd89E9+pld09wbzV81PjManND+dI3LAdtGzCfcO/Yb48vYch0EDjiDkO7ZvMMmCMydnFe96KkJDlQjb5qehlkGsWKragJu0+EdbO3AKsfPrAX8j1du3hvMgPCESkHUkjGXUOGzrjTlOzbm437Z+Xc8F4AZGNBDzd1hsQAm7h4O/Vh3ujtyBcyIZn7CiGwXwqpIdu9XjopoF5vhOdLyjRd9E0jInePIHGqIojSJtD6TvPGP9La/LVMSEB9sfnXkan8OcoVZaCmIzHpIU2rgC1Me6crGMWRjTSW3ciSiLj9UadCAwjv/B8uJYQwN6fZeS4FFskz4QijXaxL8Sx/i4FzkZbXR4M7dUJ6yKePhMonjPFmESFSmZYR/knkA/M+plKvavphDWhlW/ncv1ms2iGi7fj/QDKvPeECaIjC/e6h3LMfLzRd0aATwevSILAHl1ad36wh5FSGZatRiBaJ8Eb8i8C88OqJwraFPMEpYJIpJPyo0lCA3BIseesyc7rKP6SwbVpp+RXM5EOyBAvkpqQDXpoU4aJPfU9D0B2F6JRsc1ReyK9NfvA3GzXZuyVvUcZJ3YIAGZRqRtV0YNDollV4SLwAWP6LR7Q37KNM5Q05+Fe2rB6B6W32DwcVzqgn724vuQz7IEIY7aHnaHzQEKf6+lBklbNmMBDVNVj+oECPFjfqEbqPDz/wJCDq7xvfChQIwurCIabUWyzJhEBGF/dkmgsAWEFfi4CY5XYHa5Nhnv+IX6z1WNgmk1BLNluUsuJRLsRTZn6MEvJRDJDlMuoXNCprHoCldTaUkOu3WZ+smsb0JRJT8D+gsM4QcHrhJSHjLXjeqb+4unG2+KFhYEeWT6vyuhmI0Uq0uCaqi4BIiz/EG2KrVmOad6TsDFJ1i9/AJN/5BUj+qTDrz+/Yo/budfKrXWqsxzp5kDhKRhMnjFf89AIRE1diSyJbjWW2wRuErRhyJDhllEsV8wcZUj8USYF7lZVXWT1QlSaqCfYSf8k3CePoUOqjzegz5WZHaxfgJv9s4KChBU6VGrKkyrIJjs6NAHbahMs0fRUb8ndU2bvsgvbahZm6OBDn7fNiX9q1k3tNvtLctTCqip98UiokcOyFuGLHenOTNCppuCYmqlnxRJVVdEdHWM0V4BGDJECJdGAC7uHHKJofbEC8HCZpSW3H1AsGRoH5aVCZkQ01lhfY30oU0uSoJ0NlTGHLc3vc4Eg5glMNkQQsbLlnygMfUhFvmqHth6T1fBU8/lANOg0C1nAhc/B77Elrb/L6uLwE/JP9lyy67j+Jc0Lz0yvw1bgaLvX+I0g+4q5b4vrVEt0JI7AC8cknRisC3GY2D482IgvRUlMEwoJKeYXLI1+RYkLnbdYhYzi48IeeQ0sdZm3or/34PjI+MTVrEv8SyVoc3oTp9AS6e7E1kCkYl8tmSQG6uaK57iI7BQuaicF0kW3Kyywy9gs05k+zoiTEW5MTkUEQZadp2KYHDHCd9xitzCdciVN25wwf9khfjvVhQkz2Z42hP0eeqxHVld1amSMtqOgzFgOO1Y4veAa+z0xEQNt7qens4yx02a1jxZ3350NOwAuYH38sI+Y7sJBJi3/mChMe+o7ZGMCRvHSz/JEfuZIcjgMw/KlAyZxtoTPSAyWQRTa4yY4p0oRB1KUoduV8c+HLQyoTCyzRWH9WMxdqPsSyewuhbHIprqX8u7OCXkYAm7+mHhAxbwaawPB2qm1T3tH7NgkRYPAwwdw0tkC2LsMC78xsGm4RVv/DOjB/OvHxC3ptz9mD/jvJm9i4kH+fOI14T/OHoJHBL+evZF60WfJZCJhdUjhdFo1n2r5E//paU9ECXwFK72TRZk/a5ILy+4s5ytmx8xpa1ruh5uXhDDdi5R6ylHdhmAidAHRvgEiSwL1Q9B/jacTngGpSA5C4ZGI4qJNPr/jPsSWpx5NOX2uTVPsIiGZ25obg73FxdESO9YCgLyk9XxhxET4KLdYmZdHFXFzpvOJ71qG7qT/gSXsGMThML+3enYTE4YbSdPX3+uwUu/fbjyDPERld92JXTi5EROuDRsT+ZbT/+7V0w2ch3eyzvW0BejuOH66QVhxc7d40m5yrtq5Lg4dqe0o+bju9smitDtwQaojm2AEsRhHNDxBsR8XONwBIp63ZWnuUgV4r8zSF+tCTBD2KUeGPR1n0ZnokEp6119Hb5A8LfwU+/SwdZHgLOnnyz/6qpnlmXBAtQnj/ISIl7hLof/Tm5ARUHAlSgP0fCmDsfUa3CkwduTaH889IY8Vzc8jyc0BKyxI3m3018W8uKiSiFTG76oKD73Hv7tu25cdZHvBRz9YeDvn7M2G4vGfnpBGZfC6ag2GhwdPNZAhqw4JZDP52y1du+4UF5Ev2YY7VMeEfLI5mimO4nnFpYscTXNrMD6cqV/zLOE+H7ZJrI9fPnXRT9599IjTUfMQFeRlevb4MKa+nc7d5yue9KIKjsILsvuvN0fa7/AQ5ZaB4UWBSH77D/pvRq8iuIgKuHx9vXDjE5U65Gl0ymRA3peqPlfzKi/UlUNhxEK+pZNOEJhOhe+Q4cZwYumY2L/ZFDeZHi+wDue8hoig5FhPVkZJxJfgg9DDnPXqDpD5F+rjkjt92veRxskGsL6e89+X4iQV22fisEGhSAvnRM/Okjbpi92J4691xMOGQAXtApv9fbEJocBbknBewBLXkjbSePohoLt+zsv9vdc0fFBEJtMcG2Ov2ctnGJDg2mIvRWtAAtLHrHEzkFXkBPgkAidF1u3SEDE9tEXpI7EBfWFXBmvS0fGJD0dm7gb0Fdk7NI/yWTDpR4f9TvaIqXwa03CTEuZHScjO8tRxxTFxnVltVK3aVyz0V9Liyu12QfdjvcEeYka7QnlufyaaIjEfwe6C0YpF/NCanJvy7hRPwDLBk345Y0b0vtp/BZOGe+0V6NuGqsh9aRIvt0q+8UybYCI/Vexf/nWfo++Oxpi82qYGren56fGiXsmkE0n0vkIfUJrf1w7doGLZ+O69cYbOpTknG/cnnkVPuE7veKZkpPC4icftEzLc2cLHytczkyVwDUMSaWKB0Yh+ITZSyPUMfM6EAoRJr2b8CZJcdEhW10Jv2vQC1Pzj32uZchZI7P9gfNF+FjEj9p6wu2ifk5e6rfGcFDqShOisXjXIJvLtaVBJn6eLZZbyfPxR733mtdyasSuI/nqe74TGH7+Tx0g3zxRYznSB0xuMKrRNUoVpd4Zauy/ESBST1zOv04rMe/KVF2g6d0wKbgPyVqPiwi4ODngWAOW3TZMf3aaNXWrbPJ+BE18QgOMxfvNYhvW8y0pGk/2e4V/QW58rpIrQ3UeRf3hAQ2xC4Jw7u1yTpgvPDx37DPpQqmJo5PFfq7Q2L1met6hAJqtlQY3ddUDAG3R1HaTQBmCzaVXhAiZBPCWAhn821bPt1PphJDsqDgcc5wa6i6V0UT6NUYiTLdnK6pr2qvxDi3a+diETyJ8B548TxrJMt8TyeeUE7vurH1aytLwUTfjVF9feaCYIhjEQq9d69hBc8gbYevJwskOis8QGqVpfulpVgRnhCYl585U5dqDMA+GBRm9pUmTA4cvve+O8M6pQv5CfN0sXIUZj86n1p1BHspVACURoxFF/DDcKEQIlrHDXh3YwJzl6tm9KD3ySZ9/Z1lI+/kn+Aut80V44gAsrenKyrK1psUN2e9RIY0YyklYXnNDmVA5rT3YezCna0tgIYpN2TuOe8TEqDzDXWCJWlpaCYNdm8NTE6b0Urd1uA0zVhTlCYMAn8XdUK6obHZ0HcmZtaWwk44CRx4hWu0NyrUVLQIwnk8Zi2QgwMBJivJJ9dm0d7fVRfqtXfKfgpil5yuzpwBsXozQp0jDzb/buMoLmN5MQKVla5tcuP2rUlQ5ZHVTzDG2Gvd3aZ3UeU2t3msF9+LbDyNu9mSACjYFYw55GHAO9Ovzennkl0YulmY79tuJdLS1FOw/ZOiNqWPm828gBnG1IspZIwjJb0iNXVZeFDlelmsHPyI0+ChsDQ5wJAeEUCt8NiBvFF+ZFsjJfuULeGW8zORHGUpP/99YcYRCCEStn8pvRxr3fUYfdwRf+ydCMVL9LcjdJ7m16t7UizwOcXtkWobRZYks9QvFVISauLWgzalbPM/fr/N1yhFw9+79nRBbd+98EyQLTl10Hssugvj6g8nN2/VYKTvLuD7Mix/7lEPjzmz1yI3TEq5rAidD9vMw02lP2zuTZ54eLx5RnnvhNSH3+GrVRjoLGW0BI8wLIyc0E4gTuo7E6JwRFneudnfBYLW8Ul9j1VaaqSRM/8qLs10U/lUzuDL5e/6+5zy1tVAjOQJyyPJKqjcWdXAqdURQars0rpXfPK6HgSdkEsBFBiGBEXLgIG4g9k4YWj2yE4JH0SLoRRlkWv8JSwG/bKZ8igA0CDY4lPclOQnGJENgIHJ/sPmYr29naUjZuvFtBKZSmdh1OqkqPGLHbiVAiyVTdEAxYvDK5Jj2cKKFEsrmmIThOhb9UU01Ck8/dzd+f1ld7wKeT3UffEPBuBSVQMjDta1vRp6llN+Pg1KSoctdvqCucxPk68Z5vhB1HbGW7WlpKx9/P7z0ssTJYDOf/Z0pMjSmxI9X26JHG9Jztp9YgJ7aO9voqXusVrxT8NKVAmZv/kNrQcyeQEL1O/s9qQF/pzqsPDs3jsv2ydRE5/ELGQQIENXuK18WImU761NhEMBqZZHIIc56HQHALmBTSkU8WZxDAiCH+6L/XYQCx66hDOgDfRRuP6z0iF3N3fr1Gk8tFfbN1EdntVitZG6tiicpjTBcofMC8sqaYkc3OFZb7fqkXLOJ1kWt8FmYHhWWWahdxtgptAXPsCSXRs+T+j2OF3rfHbW5SNTEz6QdE/LoQ0FcWBua66pWypDCFJCspaun/DTiSMS26W6ieP0pUhOezDYHL5vhqpU/lt1UaAmMT7n6tc/gyFpqk08MdcCcjxkRmprEJl6PEtR04k5xd3323mL6MCE2NS4gyRfCYc16cmfMwKFtGKh9o7A7IYv0l6fB0uohrAvLyNMd0kJQQJNKtP9KWpio2GULSC5VknNPpBhsnjq8/3o8p+hQLpJ2jdFX1M6w5MpBt8xdma3ANu6j567A71Sr6aKd2zXI3tx4C4OREUlBNXkRMrC1UVW64ZP4sy9jVlzCrflWCuTPrLBaDcX/kgjMQixHgDGo5GjP0Z9l7pwWaXS2TH35Oiz2L9vybZaYluz0TXCbuL7v5q+v6AnHfu+PYb4y1xCXuehZ8P961/UI09tPXLhVf0+H9nQTu3jlTrR9/q3r7a/vKBydtsNpBI9wrjlSydfO2c3DiLgE0vKIde3edjbEBq9/CbsP3Jy+eeP/8iY62oUYHE5iIfxAscQjlli/5iSFnV9IH2NssEYvIJYCJs2/tSgIYWEcUzXsffWsQs4htv1X3XQobI1giAyUbHWrMYgED7sGJG21DzNcL53br1+vDu9P/HPT/KHpoLidE/Iac0P5dM/oe+kW2mEWkmO3g1nrHO9vJiJ/c5zEUTQJu5dm9+OyVZYoJzgU/0paChwryNp+rn97+v74kj510cfJZnopBdDY3RQbkfyMR55DN3n/8k76eA6dcaMRVAmg4E1OYGun66p3l9Vu3qbf38JIjshkZc+Ge6QkO0BDLEDSXU9Afs70qlU4jLhFA5VZH/MjLH1Yj/2rCCIQGLstc5uHy/8mvsuS/RriJ5ImZybh1vt+2y84Y7fZe6dHdV6Jzk1TZZXk4RXIC0L178vJQ75PeVM2eShyXgxwtDxPU0jz+gv78vbIMuk7Uo5L+4fn+B4kyhT5IJUtIlBe6aAqBwwG174HYEB+jNV6Ec+deo4sMD1RzEb2m1jZsQ/nxRgLBEf40GX2IUX/iIzhCGKHnL2K9yqAp99Q1w87kvP7Kitz+nZZWY7vADtto/FkNyZbkMoO6Jytb3VNs0CFJRcrwcnomOPIbxkyZy0pKMpeOJTVM8VKLlVDSsLK3t6G/BAIqrLLZtlEbykswE8AIz4mLfIVSmDxgILbVm8OPR6wHPkR5ns0GXrDSCm9UL/4eVQ0mn+TIr8nfCuXv5Mrtfp8e/l6pl6gSrttKbATNe0CM5s6x5aHiQW9q+LZ6Ag94fgytDOXX0jz/6vRJt1jG3GlyJeVnLmLsYDTVJpRfl/8plP+/igQbLjWah/NR9bGK2N5IJ5QvzmLVIfw6muvu8Dm+cfjw/3HRhxjv36v/Mj5KnuYBI3gytFYGFRFWzunttJm4pExPtalUp55ry1Z25epixWsnhqCLY3dj4QjODKAuTckP6/JJssMaS+ZARUVm/zoL9OfbRmw026htO18ukC+eiU8kgN5VZBgl/84IdMRWgngjAXTcfylD7SN6Yuv1/L+QmID2hAIClLgOA+9n3rAU02yHd3wtJwe8jDpYfFcIc20zDkT4zEWefGAktoffRIXBdGAaqk9zgYBv6dATC3B/Fj8/v1ptCW9og/2tieH5/Dd42U12ujyCpMMoTgI67kkw+E4UTAfzep6GK7ccw9OIu4c+m21qZaoeCiBOSwpZ95N2hEKQPN1+T0UOfzUfe9cXjBYgU30oHt5/ZA/3Px5C9AgSEgnkz0W8YZTiAiJaLHfTrerC5AEjUmq0HekOfHToYXwR5jYvC/jgRgFnK6nVjAPgzKTg0kwmJFQQwCRI0X5N/MNhETGZHA3NuzSOpCuulJ0IO4WvNn6TXzmmbqx9Z/R1TU7hAQtxxOJgSmYMweI+gcIqC4Y3JWOU47EWApyB9w93JVnPGnABYofY5fKV6+6sfBOyDYqYv/oYUwG/ftvlpTGxKQS4AJeRmvMTbxJYXGldqCjO1LQlmzUOI92yZui1gh3m5OA2Pf2DlEK9uicnV93LP0rHxhTog3tzc4J7CvTQMS+WOzfW157epyjNDCl8TV5QJXiz+u4LF7DhXG9IbBPUjFlyBu3lOQObLY0p4qcnWB+x9v8iii6MC+0BW76md1aCJq5gAGw96hoq7w5Hdkf2t7v8H3nwuPTjQ98rdZL/rueX5xFU737xrs6FePdf0mE7awlccWcHVhEqrMU9/4LX+WWZdmWwxUuoyc8NrCI54+D21ufdQmUAQYlLiFSBxkC3jdoQfpyZQIg1GT0q/hMXxVEieTkfJU/xXgi5DOCHqSprpVKdwlJq8nIDK0nONOBQQv5cFRBA58YlRIaB3uDUbRuyIfx0Cw50vG0C5/UOfIdF/BXMAfR1tsf4cclE7qT/8mBOZfp8RWGmui3ZrHYYYSNdjzjMyZ5CsTRLVJ4+qCcnN6jXikRF5epVvbk5qp5yS+q4b88lkpyS3DI9jHuaOHZSrqdC7xGUkqlpcVkhSJX9maNNC02RwK8a/dOcH6SrfDyM56hXDd9FaH6iRj35243ICbc41VcOhoa9VN5msHBgzeg2LOxx82NyGrlypvhZCxIaQthW2dDpMg9Ha7hhOEKYb18CJQdoRZjh50rO4va9DkYPHvRHjHo/24XxrWJLWVtgip8sKrNaYVImM5Om2vh/fkALkKakBIRFrfN1V7QPFQgCcrMyggxpPq9pSAMb2nJyV+XWY3Kj3OBbT8cJZAdWFSKow10/Ci/32060koen4oW4NYRgx54rcXp96ELZbnYtDt/l9xTl1KRm5JVD3hL9/IZFc7pXDfU2LEBDUXSDK7Dg0+LA4tqJC6QyiY1eREzYdypBx/ArPfDxPu2nWPtXPyV/9z1n6u0F4qjkwGE2Fb9yEL9wpiv2Tr/HASpiaZzmfBpkmZuX2SP+fNDiMuvyUTh8WoALm75HaBdWBn33xbE1B3e9g5H5ZFx9Czagwrl1LjTiFAFUvEcDqZsPbhIADTE/QXMeg8f5i/L29eXVCs73sYGO+IJgeNz438m34xeZKUit9j30/E8eDCKcADp2S0sgAXQurTv2oPeqxyAL7oVie6EfiJndf7yfiu4otz+JLuSdNC5hPcquMjmPsjzNlueFr8Y541ZXYCA+zvX76b4V3Yk+eHwKqJ01c3Tv6fFJBEIH3n/knXeAi7rQtwFFJdDMKjpEM8uj5Wtdx92wqOqPZT+MKj79mPss0Vud8IQzpwYLQANoxDaH6aJrIw6mSdvcAv14c7N+3BI22zxF0DffPy5+fPt2DcfFwn/XQCnhxmVxB4jST6Y3BBNC9x+9Me4Mzw2Hku9UY+stojwXRUqHWmdLCPYvMmZlJKdGf3nT64IFIaKeTxFzCyrz6pIa/GvVSUmZ93WYqcgG/y0JqmUR5hD5v+apT0VGzhO/5LDYsPJiQ5dkMfKH4GyjODtOVRAeE27O99YI7lgV6jS9y4z55vOReYiVkA8x62VgEA3sJybXD1ztT6vs9WgZJoTtCuLeNq4Tl0644wSPxYMTEVyOR3OW6zJWabS6XIUmm+oadXM92ikfCPosLKt3UqjKokpLSppLT/NcYs1GOeLoPQT8+vAij5acqNmuKzIz2C2PFf4v2JlB4a4G/ep1z/+r9fouhZHs8kyaHZcQ2eBIyENyYY5RNwC1ZeHjTV374sB5huj39ArWbb0hzQosDipWZP+7uFGQ7VUsKvZI39/lN4VAOi0mItcelBBrl0enhAWq9VbpN99+LWfqCLXTjh0PFV4jg/9vz5DrNFJjSIJh1hxVtqrQNUkhNyKyh69mqX3L7sVlmyBRb11dPvi7lzC8vE//i16+zMcCS/zCi9xbcqKaXJdZs1wcD5X+z9lWFdnVqF+99tl0jeqLFLrF5Tff7BgwRtU7YrNhETKyeXtp+HhT9944CK99crkAfgihMJnerFbK66GJnGNkBlvM9WJKWAwKGGK8KzrSufIgs/sHfr6B+qVFzcLUaYrvRjnlgT450uJr8fUb82avDIdtVxNSggO8pKyqvkVD8pBQfY7YjqLkXzPc/1JI3oIHuW+dVNW9EJnGKO6z1AYOnLyyJ6Wu9InuZNMMYSO3koGEccmCYQWkdoCyj8Y5fpqm+UY4JBxKrB5pogMJ+RkyGZ+B3ZWIDH9lSkiIMjVDHhEOAm/XU3zfMK2/Il2v598n/sJs14SAwPhs8Hl4yz99a87cmSnHpbiEuZWH5el1lz/JkD2Wvcpnbd15k2GboE0wbdfsTjbWK951q3x+tjcZMSAoGDCyGCJv1V58V3sZJu+6kSdYIc83WTM3P9c4TVC4E06a3+ZEgqL/WQgT4tqczn+ykUyzbH5qVNgcgWG391TDEtxrzEsU6qLnpJQvgySHXPSb2HpYfsXrgCdKeXlt8vLcRH6okhzI6oL7JzW9EPpq8ptf71+o938ve4GmQcSgka+hjdLGM5N6Wo1dndjYNitLLCaWTyY9nR36ZUf8pFRYTaIl+jFCdcEh2tQ0Yo+T1/60Y78XrT7wkiW/0iXy/qtefo0ccmy4Tt0BqcTukjaKXhy52JP1THSrIOGLmAc/nqRs8Glgum7lr9JSLz6+ToGIk6WmnKsOtNwi115+BzFvFG9gcXbqfmayJEpdVhuVy3ucR8kIjqFbBvMnPmkYIRJDpKDfzZHzciuiFKVaX4Z5Y3H0xDHizi7wfJJb88WVIQphJY+lWi6cJc5uTElbwTBjWkVpeVQuT07aDXppCD1xpGHvezWDdEtMMCXD9Bi67v5H1PjdqPcjEJDfDUCI+j+o5kyGlfffmup9t4IdaZDuN3ScsSW5NeUmt0tXmFP9llrqmhPNdPC8n2+mNyWm1LnmVPMwxdI+OzfJzXYmSdLnF9KA2P22muohVhwqhtg3oW9AZgxoaQ1oBZnPjWtLiy8WnW2nX3pshnsbu77UXny25OJS+jXIRLWBi+mHBx9GgOTVcQGeFaAzStoDuvepbU9P1AFpTh+R66sTciLryOWfvdYDYhWxsLs2IrsMBuNTu3NyldiZVh5l586spHwbbeDJiwq6Z8+29WYjsWk+gVl44keDfdqLDuh8O9YovERXjglPK8ZWNLojunGlOx7zvoZXzCsKCSkiksQt4hZrQt7SefN8jEmmXDcO1B5JNJlyOJy1gL/NvXCdpabeb6WQ8BwoPRmUJcfK+xu7zC3eB8LiIcrcvODYY1//7uWl2yCO4qDtQsPTbYr/e0OV3Ucy9CyCjOL08MX2ipXhWcoCerLgjXIxEbPf+ZB7SHZgVI5Xh9ns1RmdkxcYmVWcwbYSMJiYIsxnyDOXh9vLIxYXjVW/rnZKjJvUQer5gAMsq1MKNv6x3mXT7/hfN40EIVeWeq7CKsDA6YooLotMJulIsyQWWTcBc/8OdoRYGAuxPFK2y2w/nenxvDxWzotiTmbsXubRLaqNtyousnjNtGJ6yzXFtXT/7YrtMOuBdpVQ1/qr+2A1i60mnzgdfd9Tf9vHvdHEtI4SIMtcrV199bDrftdHgF3ds0t0D4lgG+/UviC7FbfqVJikxDmOseD4rbYjOWqJkiBbTWiJO5HaO1pw1Qeyv3R373oIY/XnFTydNCcWE1lEVnWR1WwsZeQyrNUFJpGHMhU3EAZ2ivsdpQXX40bX1NDjGcXrto2cxyzkc3N9fnZVZZ5z3veOWWkyFeNZeFZNkdWcWMrMZVirCgy2DxR6BaRoT91y8OCoBpoimGt9843+N2DbpDzV6T+qzzAeKEgrC9LE6UKi8mozk3QZKaLi/JRkDU63V6ENPJ/Vn+3Af1pVUh5RExMk0xuVeZx5zW4u1QEFqYkOqTWwnFngZQ71Twn1P/XTrAy1pCs/+7yLiyz1RYZAGZYeEJLEy8Wyf9v3LceJ+IFg8W5A69Em1to60zZyKanAvHPhnA8TnhNLw7VV8k/JY1pHc+IYZRa1ILC/vMDMuDaX3R5f0eCTVs4rh4xnz9xD3h2Wzz8E83ZrqczEpWfUxuRCfWDLbxa1vw063A2ilOautWlHRMxbZ06d8aqMTHRCKMC9RaEy/vQLWmO51O6TDPaT2hYt2PdrS4xoUdg3mbI40m6PXJySUghIL5SiF7ME6h3BeXnBDr2eCRMupKeTLiig1/y/Uq0zQqM2rjI+gY/UbK1JWezmC82UiMz4OP8p72xtZJlsWpFUlEazQu8G/xX+/isFjW27cRHnGgcOnDhAf6rS7dp3Z/5qKStt2+LaUzvnq9HUCFtASKaWhtNqU4Yfpp9Tp4s8pI+2BC9/dQC8vaD3lCjohUj0IkgkryfEfmcUUPQZPegEYNDZ0K5uj24sgE4HFLoxu8/ZyelcGTWJfciBOgsCmn0jSChQJ9g6fzcK13oW+JAiNUrJX0kQdvWDBNds24t7iDTOlhcbKB35pOGp3qzdhA/rHM2JZvS80fV8/8s3SGJLz9LAS2767FKD7mTkXOj1b7Bkl2uaFxTTcgRpEen7vcwFEttQITnDPUObdWBzpO6vW9B38krolQ5wPu48wfLBMC8xicbGDS3XuRhgaA9QQ6kHqIDB5umYcBaJMCxCbcDZmyi++YOwm46dzAU3EQZktCdolQDITHQS5uKMnsQ+cHmP53G9bMRVl7PgeKboerhzm28+7xOqtwuQYYs9RePdMBI5n4QASI5mjG+Un/Ppt6/q4No0w7PKcOTdpnsmicmdCm5rKiqdLkull70SDPR9L+Xy3zcCB9SjD6yzBnHn2DRmEe52aga3ffM+D5IB5n+aPxy/Ib5m40Y67NorkAiE3gKBt1AguaO6QL5XGMJdoUJhqGC644PzdDU1yT1Rcm/g3WFDVQBsnWHr2MC+XxH0ta/0qSroqa/v06/cbrsLb7vxPhO6fwY9m+lFpn/Z41c+P+bR3TknmB6Z87f3+asX3d3rarbChcKKFsqGuvL1BVevfsv+oZDiklFE9TOzQllUyikK1SnECdBlAAFA9SUsAbYGX6nStRSPUgzU/TjR6p6q4OCXGXZBt/Q8hL6Zd7JT/MsaNjAnUpDiJMkVJ8lk8LDSdwpPOqTwpL1C7NzzEkbBLiRa1ZcwBe5Vj2APpFQ9hu1g87yE/dAgq6u+hO+BXfUIjoCh6jG8B1bPFFwGjhlpI39gRI9qW+kR5X4kfep+7P2TeyrumPsF62v8UjkjG/HD9D8MszspSTFLLMUs4YpZksqZ8S9vHgWGldYqmdKwkikdMgp9SnazaELw/pmjRpGl1KIUQb2GIIjBihmmFLnaZ0Cu9dSiGIDZ4AhvnzmiNEjVSgOU+5Q1Nb9htqHlfqMN4Ur5CdKWogBSWJhu6lmG7P/vRlIGqXDh1+tCKYDlaNl2azDUb5VM68ylKEDBeCk7zgVA2IhKwwzleLDk3d1HXPhfIRED6JE57ColMDMsBqYxyswPvoibSXHrQb4t35HvyvfEfW+yNf5kNBB4QEgUKPE5nJdfgE2u+9VB68642J24I4MBkVOQ8LSA/Od3YPwA6tfey9QV6lq1Wd032WKBI7Ae1zUKUIfs8YG6Vm2W9oVzlak8h3pYIKf29xq/t6EXC0aFsY+oW9RuPEBawe296lq1ue++IYH6GqGhoeLx1qtqla4a1PhHF5GMgFpaVY8AatHWq2qVLhlCOQmI7ci2ofEWnn2bMfOar4n+buN/9a5FfFDxfetVtcpQjS6RwKSeqiru4IeyGlHVKl0YJkl/mH2kGB18x3Tz6zZJKa9b4AEztWXjrYlRKqvX8qtqv4slIQ6KFCWRYszNeqtIyjdrWktRkqzvCIqxwH1rXa9X2d5rFe6LlHWFl6MmwxALdiwfdqba7ctki/xYumvaR2wWXOgs4Zusr73b9lmONcz8c3hdW1XO1omMdYWujeVqiyFAgdXOGYhUTjF/Uwx7BXj3kPMR8Pm6GtLM1P8Hp9L6DgQFChDwaSihyZoBktKEnX+xv88bmro5VFGybwyzximaAYHBghiKZ1TdKCfUxhiV7DWLAVjJlCxErj8yULf+8QG6nBc8/2bBRoN0TEKmqFGBtZyy26jrx871/rPdjNVhpHTG+mqofX3w9XCYdWZIAV+XH9WSoUHJto8fq4hvHSQJFv7E+/mHkgAPHqFfylMGuXIOYtcYb5M7Xs/8b+3kU34kXTr+bDq4BS8cDj78ZBZZkiqasmZ66mr+hUHghEJvdeUj6hz3I5o3vu3q8br6h1dzx/Ngp6V8akhQVs7maGCFWGoDaikIqxP9yptLzSLtRzWodDidwLdekzSbR0ggyWrlRTg75o1/sw4/S/jlADwtIkyR+Z6idpKFCVHQWfE4Wfxx5pjcQssr0jSQukrsezK75DcgF8llj0d26vbIs0/haq8WA5MQA/6LPBoTrYG29qcUOUOy0h98ICuOzl+gduRZnjQVRFGXhjpJdHHvJtMEeU5O0M9Ly6Y23SKgvsHJnrBl3HuKTxCoJONeqxh/4BeHxmoSxQJ5vkv251MC1+EpnM1LWAC1/EcPsbANzka6QMYBHMABHMAB0rIOFdh4tekAHlk1VgJvpu8+BPhBE2ctmBvqcWsoMIP5MMgEB/CIq2oHBMOpHVA0H+2ACbBiBxIuxw5kQjZOGan67VnCMUIIejGBCJK7Uvmq1KlRq12Qn5ot2kRREeu2c6hzvL3yICWdN9o518yhhkoGk1QGdZr0qtIokF6zRpXyVHGgSzVrIqYRRN2xNcrEGabuaOkydBSJot36pc3ADX5tix6OCaH+hFpExXIcVNn9lmTl0KxeFTs2rtMxA0TzSB+8mHxm8JorNSZ3qBDEjvFnU0lnlCybgT9znkRZVI1Ofyj+BsdDNK64H4ClTAaFKyocZnfEKD9SlWRek6ty1TXX+VNQCnDDTbfc/lymEx6smsYdd9W4b5Wjjgnxs9BPbIo+8Dmf91/QihItxo9iGdVp0Khek9l2SGTSLMkPzFo4tGn9NKRvlOpL7Tp16fiMpysyU7csPeaYq9dO87wv27QcufKslM9mvj4LLVCg0CxFfnJCMdfPmdI+o+lfFnceTnnjD2+DISSEDFttwxRvOU9ODiLZhcLFBRLjyAhe2PRKlImTgI7hQx9wDgX2O+CMz1zykY994lMXYZY4jRoqLLVeuQli3kR2+8WvaFjWwPko9cqAxVbot8wgnSGPTfnKsCcMHvnaw9AQHCEQOsJAmAgLcUKc4xJ2XMOZRneEo6qzCgK1o6lOrdZrpapRQmI6I+nHgX1GvNze0V71t4tZWnuIOhzmaCLmqjVqJKvrmtNeQ/H/yMysYpS6oA9h02pL1aE+zDBYT4e31zVW9rXuBDKz9BhpCAAAAA==";var ns=!1;function Ee(){if(ns)return;ns=!0;let A=Uint8Array.from(atob(As),e=>e.charCodeAt(0));document.fonts.add(new FontFace("Werewolf Cinzel",A,{weight:"700"}))}function re(A,{text:e}){return A.outcome?e(`terms.outcome.${A.outcome}`):e(`screen.phase.${A.scene}`,{count:A.round})}var ae=(A,{verb:e,targets:t},s)=>s.text(`terms.verb.${e}`,{name:s.join(t.map(n=>g(A,n)))}),is=(A,e,{text:t})=>e.seat?g(A,e.seat):t(`terms.verb.${e.verb}`),ct=(A,e,{text:t})=>`\u2192 ${e.targets[0]?g(A,e.targets[0]):t(`terms.verb.${e.verb}`)}`;function _e(A,e,t){var d,c,p;let{text:s}=t,i=(A.phase==="verdict"?(c=(d=A.result)==null?void 0:d.ballots)!=null?c:[]:A.ballots).find(h=>h.seat===e.seat),o=Object.entries((p=A.accusation)!=null?p:{}).find(([,h])=>h===e.seat),r=e.role?t.role(e.role):e.side&&s(`terms.side.${e.side}`);return[i?ct(A,i,t):e.voted&&`\u2713 ${s("screen.voted")}`,!e.alive&&!A.outcome&&s("screen.out"),r,e.present===!1&&s("screen.absent"),e.alive&&!e.has_ballot&&!A.outcome&&s("screen.no_vote"),e.leaving&&s("screen.leaving"),A.mark===e.seat&&s("screen.marked"),o&&e.alive&&s(`screen.${o[0]}`),A.phase==="deal"&&e.ready&&`\u2713 ${s("terms.verb.ready")}`].filter(h=>!!h)}var Ce=450,os="button, summary, a, select, input, label",as=22,Be=C`
  [data-settling] {
    pointer-events: none;
  }
`,_,eA=A=>{var e,t;return{means:(t=(e=A.dataset.means)!=null?e:A.getAttribute("aria-label"))!=null?t:A.textContent,box:A.getBoundingClientRect()}},rs=(A,e)=>A&&A.means===(e==null?void 0:e.means)&&Math.hypot(A.box.left-e.box.left,A.box.top-e.box.top)<as,W=class{constructor(e){this.screen=e;this.before=new Map;this.timers=new WeakMap;this.tapped=e=>{_={control:e.composedPath()[0].closest(os),x:e.clientX,y:e.clientY,at:performance.now()}};e.addController(this),e.addEventListener("click",this.tapped,!0)}hostUpdate(){this.before=this.looks()}hostUpdated(){let{before:e}=this,t=this.looks(),s=_&&performance.now()-_.at<Ce&&!(_.control&&rs(e.get(_.control),t.get(_.control)));for(let[n,{box:i}]of t)(s&&_&&Math.max(i.left-_.x,_.x-i.right,i.top-_.y,_.y-i.bottom)<as||!rs(e.get(n),t.get(n)))&&this.settle(n)}looks(){let e=this.screen.renderRoot.querySelectorAll(os);return new Map(Array.from(e,t=>[t,eA(t)]))}settle(e){e.toggleAttribute("data-settling",!0),clearTimeout(this.timers.get(e));let t=()=>e.removeAttribute("data-settling");this.timers.set(e,window.setTimeout(t,Ce))}};var hs=Ps(ps(),1),Se=class{constructor(){this.wanted=!1;this.armed=!1;this.arm=()=>{var e;!this.wanted||this.armed||(this.armed=!0,(e=this.lock)!=null||(this.lock=new hs.default),this.lock.enable().catch(()=>{this.armed=!1}))};this.returned=()=>{this.armed=!1,document.hidden||this.arm()}}connect(){document.addEventListener("visibilitychange",this.returned),document.addEventListener("click",this.arm,!0)}disconnect(){document.removeEventListener("visibilitychange",this.returned),document.removeEventListener("click",this.arm,!0),this.want(!1)}want(e){var t;this.wanted&&!e&&((t=this.lock)==null||t.disable(),this.armed=!1),this.wanted=e}};var j=({me:A})=>{var e,t;return(t=(e=A==null?void 0:A.prompt)==null?void 0:e.choices.filter(s=>s.max>0))!=null?t:[]},ms=(A,e)=>j(A).filter(t=>t.targets.includes(e)),Te=class{constructor(e){this.changed=e;this.draft=[]}grid(e){let{table:t,me:s}=e,n=s!=null&&s.prompt?`${s.prompt.id}/${s.seat}`:void 0;n!==this.promptId&&([this.promptId,this.confirming,this.draft]=[n,void 0,[]]);let i=AA(e);return l`<div class=${i.length?"ask":""} aria-live="polite">
        ${i.map(o=>l`<p>${o}</p>`)}
      </div>
      <ul class="seats ${s!=null&&s.prompt&&t.phase!=="deal"?"asked":""}">
        ${t.seats.map(o=>l`<li>${this.seat(e,o)}</li>`)}
      </ul>`}bar(e){let{table:t,words:s,me:n}=e;if(!(n!=null&&n.prompt))return"";let i=({verb:r,targets:a})=>{var h;let d=ae(t,{verb:r,targets:a},s),c=this.confirming||r==="ready",p=!c&&((h=this.standing(e))==null?void 0:h.verb)===r;return l`<button class=${c?"main":""} data-means=${d} aria-pressed=${p}
        @click=${()=>this.send(e,r,a)}>${p?"\u2713 ":""}${d}</button>`},o=l`<button @click=${()=>this.confirm()}>${s.text("screen.cancel")}</button>`;return l`<p class="status" role="status">${this.status(e)}</p>
      <div class="verbs">${this.confirming?o:""}${this.buttons(e).map(i)}</div>`}buttons(e){var i,o,r;let t=this.confirming;if(t)return ms(e,t).map(({verb:a})=>({verb:a,targets:[t]}));let s=j(e).length>1;return((r=(o=(i=e.me)==null?void 0:i.prompt)==null?void 0:o.choices)!=null?r:[]).filter(({max:a,targets:d})=>!a||s&&d.length===1)}status(e){let{table:t,words:s,me:n,pending:i}=e,o=(r,a)=>s.text(r,{choice:ae(t,a,s)});return this.confirming?s.text("screen.confirm"):this.draft.length?s.text("screen.one_more"):i?o(i.sent?"screen.sending":"screen.not_sent",i):n!=null&&n.choice?`\u2713 ${o("terms.chosen",n.choice)}`:["call","vote","shot"].includes(t.wait)?s.text("screen.no_choice"):""}standing({me:e,pending:t}){var s;return t||this.draft.length||this.confirming?void 0:(s=e==null?void 0:e.choice)!=null?s:void 0}picked({me:e,pending:t}){var s,n;return this.confirming?[this.confirming]:this.draft.length?this.draft:(n=(s=t!=null?t:e==null?void 0:e.choice)==null?void 0:s.targets)!=null?n:[]}seat(e,t){var v;let{table:s,words:n,me:i}=e,o=ms(e,t.seat),r=o.length>0&&this.picked(e).includes(t.seat),a=r?this.standing(e):void 0,c=[...((v=i==null?void 0:i.picks)!=null?v:[]).filter(b=>b.targets.includes(t.seat)).map(b=>`\u2190 ${g(s,b.seat)}`),e.ownLabel(t.seat),t.won&&n.text("screen.won"),..._e(s,t,n)],p=(a?[a]:o).map(({verb:b})=>n.text(`terms.verb.${b}`)),h=l`${t.role&&!a?w(t.role):l`<b>${a?"\u2713":t.seat}</b>`}
      <span>
        <bdi>${t.name}</bdi><small class="verb">${p.join(" / ")}</small>
        <small>${c.filter(Boolean).join(" \xB7 ")}</small>
      </span>`;if(!o.length){let b=j(e).length>0;return l`<div class="seat ${t.alive?"":"out"} ${b?"barred":""}">${h}</div>`}let m=r&&o.some(({max:b})=>b>1);return l`<button class="seat ${r?"picked":""}" aria-pressed=${!!a}
      data-means="${this.promptId}/${m}" @click=${()=>this.tap(e,o,t.seat)}>
      ${h}
    </button>`}tap(e,[t],s){var a,d,c;if(!t||t.final||j(e).length>1){this.confirm(s);return}let n=this.picked(e),i=n.filter(p=>p!==s),r=t.max>1&&i.length<n.length?i:[...i,s].slice(-t.max);if(r.length>=t.min){this.send(e,t.verb,r);return}(c=(d=e.pending)!=null?d:(a=e.me)==null?void 0:a.choice)!=null&&c.targets.length&&this.send(e,"pass",[]),this.draft=r,this.changed()}confirm(e){this.confirming=e,this.changed()}send(e,t,s){this.draft=[],this.confirm(),e.act(t,s)}};function AA(A){var c,p,h,m;let{table:e,words:t,me:s}=A,n=j(A).length?j(A):(p=(c=s==null?void 0:s.prompt)==null?void 0:c.choices.slice(0,1))!=null?p:[],{accuser:i,accused:o}=(h=e.accusation)!=null?h:{},r={who:g(e,i),whom:g(e,o)},a=n.map(({verb:v,max:b})=>t.text(`${b?"terms":"screen"}.ask.${v}`,r)),d=[...(m=s==null?void 0:s.told)!=null?m:[],...a];return d.length||!e.eyes_closed?d:[t.text(s!=null&&s.awake?"terms.awake":"screen.eyes_closed")]}var nA=["goal","night","day","manners"],mt=(A,{text:e})=>l`<details ?open=${A.phase==="lobby"}>
    <summary>${e("screen.how_to_play")}</summary>
    ${nA.map(t=>l`<p>${e(`screen.how.${t}`)}</p>`)}
  </details>`;function us(A,e){return A.roles.length?l`<details>
    <summary>${e.text("screen.roles_in_play")}</summary>
    <ul>
      ${es(A.roles).map(([t,s])=>l`<li class="role">
          ${w(t)}
          <span><b>${s>1?`${s} \xD7 `:""}${e.role(t)}</b><br />
            <span class="soft">${e.text(`terms.about.${t}`)}</span></span>
        </li>`)}
    </ul>
  </details>`:""}function ut(A,e){let{result:t}=A;if(!t||A.phase==="night"||A.outcome)return"";let s=t.tally.map(i=>`${is(A,i,e)}: ${i.votes}`),n=A.phase==="verdict"?[]:t.ballots;return l`<div class="box">
    ${t.text}
    ${s.length?l`<p class="soft">${s.join(" \xB7 ")}</p>`:""}
    ${n.map(i=>l`<div class="soft">${g(A,i.seat)} ${ct(A,i,e)}</div>`)}
  </div>`}var U=(A,{text:e})=>l`<section class="story">
    <h2>${e("screen.story")}</h2>
    ${A.rounds.map(t=>["night","day"].map(s=>t[s].length?l`<h3>${e(`screen.${s}`,{count:t.round})}</h3>
              <ul>${t[s].map(n=>l`<li>${n.text}</li>`)}</ul>`:""))}
  </section>`;function Ie(A,e){let t=s=>e(s.target.value);return l`<select aria-label=${A.text("screen.language")} @change=${t}>
    ${Object.entries(A.catalogue.languages).map(([s,n])=>l`<option value=${s} .selected=${s===A.language}>${n}</option>`)}
  </select>`}function gt(A,e,t,s,n=""){return l`<form @submit=${o=>{o.preventDefault(),s(String(new FormData(o.target).get("name")))}}>
    ${n}
    <label>${A}<input name="name" required autocomplete="off" enterkeyhint="go" value=${t} /></label>
    <button class="wide main">${e}</button>
  </form>`}var Z={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},Me=A=>(...e)=>({_$litDirective$:A,values:e}),G=class{constructor(e){}get _$AU(){return this._$AM._$AU}_$AT(e,t,s){this._$Ct=e,this._$AM=t,this._$Ci=s}_$AS(e,t){return this.update(e,t)}update(e,t){return this.render(...t)}};var{I:Vn}=Jt;var gs=A=>A.strings===void 0;var iA={},Qe=(A,e=iA)=>A._$AH=e;var ft=Me(class extends G{constructor(){super(...arguments),this.key=f}render(A,e){return this.key=A,e}update(A,[e,t]){return e!==this.key&&(Qe(A),this.key=e),t}});var fs=new WeakSet;function vt(A,e,t,s){let{text:n}=t,i=E(e).map(({seat:d})=>({seat:d,name:g(e.table,d)}));if(e.table.phase!=="lobby"||!i.length)return"";let o={name:t.join(i.map(({name:d})=>d))},r=({seat:d,name:c})=>{let p=i.length>1?{seat:d}:{},h=b=>A.send({type:"rename",name:b,...p}),m=()=>{fs.has(e)||A.send({type:"leave",...p}),fs.add(e)},v=n(i.length>1?"screen.name_of":"screen.new_name",{name:c});return l`${ft(c,gt(v,n("screen.rename"),c,h))}
      <button class="wide" @click=${m}>
        ${n(i.length>1?"screen.leave_for":"screen.leave",{name:c})}
      </button>`},a=d=>A.send({type:"add",name:d});return l`<fieldset ?disabled=${!A.connected}><details>
      <summary>${n("screen.own_seats",o)}</summary>
      ${i.map(r)}
    </details>
    ${s?l`<details>
            <summary>${n("screen.share")}</summary>
            <p class="soft">${n("screen.share_how")}</p>
            ${ft(i.length,gt(n("screen.their_name"),n("screen.add"),"",a))}
            <p role="status">${i.length>1?n("screen.sharing",o):""}</p>
          </details>`:""}</fieldset>`}var oA=2e4,He=class{constructor(e){this.changed=e;this.open=null;this.clearance=0;this.close=()=>this.set(null);this.hold=e=>{e.currentTarget.setPointerCapture(e.pointerId),this.measure(e),this.set("held")};this.toggle=e=>{this.measure(e),this.set(this.open?null:"pinned")}}render(e,t,s,n){let i=()=>this.open==="held"&&this.close(),o=r=>r.detail===0&&this.toggle(r);return l`<section class="card">
      <button
        class="hold ${e.phase==="deal"?"big":""}"
        @pointerdown=${this.hold}
        @pointerup=${i}
        @pointercancel=${i}
        @contextmenu=${r=>r.preventDefault()}
        @click=${o}
      >
        ${w("night")}${s.text("screen.hold")}
      </button>
      <button class="plain" aria-expanded=${this.open==="pinned"} @click=${this.toggle}>
        ${s.text("screen.show_card")}
      </button>
      <div aria-live="polite">${this.open?this.face(e,t,s,n):""}</div>
    </section>`}face(e,t,s,n){var a,d;let{text:i}=s,o=s.join(t.knows.map(c=>g(e,c))),r=[...n?[i("screen.lost_choice",{choice:ae(e,n,s)})]:[],...t.fine_print,...o?[i("secret.knows",{whom:o,count:t.knows.length})]:[],...t.notes,...t.seen.map(({seat:c,wolf:p})=>i(p?"secret.saw_wolf":"secret.saw_no_wolf",{whom:g(e,c)}))];return l`<div class="veil" .style=${`bottom:${this.clearance}px`}><div class="face">
      ${w((a=t.role)!=null?a:"")}
      <h2>${s.role((d=t.role)!=null?d:"")}</h2>
      <p class="soft">${i("screen.side",{side:i(`terms.side.${t.side}`)})}</p>
      <p>${i(`terms.about.${t.role}`)}</p>
      ${r.map(c=>l`<p><b>${c}</b></p>`)}
      <ul class="soft">
        ${t.all_roles.map((c,p)=>l`<li><bdi>${g(e,p+1)}</bdi>: ${s.role(c)}</li>`)}
      </ul>
      ${this.open==="pinned"?l`<button class="wide" @click=${this.close}>${i("screen.hide")}</button>`:""}
    </div></div>`}measure({currentTarget:e}){var s;let t=e.parentElement;this.clearance=innerHeight-((s=t==null?void 0:t.getBoundingClientRect().top)!=null?s:innerHeight)}set(e){clearTimeout(this.timer),e==="pinned"&&(this.timer=window.setTimeout(this.close,oA)),e!==this.open&&(this.open=e,this.changed(!!e))}};var vs=C`
  * {
    box-sizing: border-box;
    -webkit-tap-highlight-color: transparent;
  }
  .screen {
    --back: #0b0d17;
    --tile: #191d33;
    --line: #3b4168;
    --text: #f2eee3;
    --soft: #b0b3c9;
    --gold: #f0c674;
    --chosen: #4a3a1c;
    min-height: 100%;
    padding: 12px 12px calc(20px + env(safe-area-inset-bottom));
    background: var(--back);
    color: var(--text);
    font: 17px/1.35 system-ui, sans-serif;
    word-break: break-word;
  }
  .screen.night {
    --back: #000;
    --tile: #050509;
    --line: #22222f;
    --text: #8a8a9c;
    --soft: #7a7a8c;
    --gold: #94845f;
    --chosen: #0d0b05;
  }
  .screen > * {
    max-width: 520px;
    margin-right: auto;
    margin-left: auto;
  }
  h1,
  h2,
  h3 {
    margin: 0;
    color: var(--gold);
    font: 700 22px/1.2 "Werewolf Cinzel", Georgia, serif;
  }
  h2,
  h3 {
    margin: 14px 0 6px;
    font-size: 18px;
  }
  p {
    margin: 8px 0;
  }
  ul,
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .emblem {
    flex: none;
    width: 1.5em;
    height: 1.5em;
    color: var(--gold);
  }
  .soft {
    color: var(--soft);
    font-size: 15px;
  }
  .hero {
    margin: 24px 0 12px;
    text-align: center;
  }
  .hero .emblem {
    font-size: 64px;
  }
  .hero h1 {
    font-size: 34px;
  }
  .hero.small {
    margin: 0;
  }
  .hero.small .emblem {
    display: none;
  }
  button,
  input,
  select {
    min-height: 48px;
    padding: 8px 12px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--tile);
    color: var(--text);
    font: inherit;
    word-break: inherit;
    touch-action: manipulation;
  }
  /* WebKit would paint it white. */
  select {
    -webkit-appearance: none;
    appearance: none;
  }
  button {
    cursor: pointer;
  }
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  button:disabled {
    cursor: default;
    opacity: 0.6;
  }
  input,
  select,
  .wide {
    display: block;
    width: 100%;
    margin: 8px 0;
  }
  .main {
    border-color: var(--gold);
    font-weight: 700;
  }
  .screen:not(.night) .main {
    background: var(--gold);
    color: #1a1405;
  }
  [aria-pressed="true"] {
    border-color: var(--gold);
    background: var(--chosen);
  }
  .alert,
  .box {
    margin: 8px 0;
    padding: 10px 12px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--tile);
  }
  .alert {
    border-color: var(--gold);
  }
`,bs=C`
  :host {
    display: block;
    height: 100%;
  }
  .screen {
    display: flex;
    flex-direction: column;
    padding-bottom: 0;
  }
  .screen > * {
    width: 100%;
  }
  .body {
    flex: 1;
  }
  header {
    display: flex;
    justify-content: space-between;
    gap: 8px;
  }
  werewolf-clock {
    font-size: 22px;
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    line-height: 1.2;
  }
  .caption {
    min-height: 2.7em;
    color: var(--soft);
    font-size: 15px;
    font-style: italic;
  }
  .caption.fixed {
    display: -webkit-box;
    height: 2.7em;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }
  .ask {
    min-height: 2.7em;
    font-weight: 600;
  }
  .ask p {
    margin: 0;
  }
  .seats {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 6px;
    margin: 8px 0;
  }
  .seat {
    display: flex;
    align-items: center;
    gap: 8px;
    width: 100%;
    height: 100%;
    min-height: 48px;
    padding: 2px 8px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--tile);
    line-height: 1.15;
    text-align: left;
  }
  .seat.picked,
  .next {
    border-color: var(--gold);
  }
  .seat[aria-pressed="true"] {
    background: var(--chosen);
  }
  .seat.out,
  .seat.barred {
    border-style: dashed;
    background: none;
    color: var(--soft);
  }
  .seat > span {
    display: flex;
    flex-direction: column;
    min-width: 0;
  }
  .seat b {
    flex: none;
    min-width: 1.1em;
    color: var(--gold);
  }
  .seat small {
    color: var(--soft);
    font-size: 13px;
  }
  .seat .verb {
    order: -1;
    color: var(--gold);
  }
  /* Labels come and go while a player chooses, and must not move the tiles. */
  .asked small {
    height: 1.2em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .asked .seat:not(button):not(.barred) .verb {
    display: none;
  }
  .seat[aria-pressed="true"] small {
    color: var(--text);
  }
  .dock {
    position: sticky;
    bottom: 0;
    padding-bottom: calc(6px + env(safe-area-inset-bottom));
    background: var(--back);
  }
  .dock > .wide {
    margin: 6px 0 0;
  }
  .status {
    margin: 0;
    padding-top: 4px;
    border-top: 1px solid var(--line);
    font-size: 15px;
    text-align: center;
  }
  .verbs,
  .card {
    display: flex;
    gap: 6px;
    padding-top: 6px;
  }
  .verbs {
    flex-wrap: wrap;
  }
  .verbs button {
    flex: 1 1 25%;
  }
  .hold {
    display: flex;
    flex: 3;
    align-items: center;
    justify-content: center;
    gap: 10px;
    font-size: 15px;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
    touch-action: none;
  }
  .hold.big {
    height: 88px;
    border: 3px double var(--gold);
    font-size: 17px;
  }
  .plain {
    flex: 2;
    padding: 0;
    border: 0;
    background: none;
    color: var(--soft);
    font-size: 14px;
    text-decoration: underline;
  }
  .card > div {
    position: absolute;
  }
  .veil {
    position: fixed;
    z-index: 2;
    top: 0;
    right: 0;
    left: 0;
    display: flex;
    padding: 8px 8px 0;
    background: rgba(0, 0, 0, 0.85);
  }
  .face {
    width: 420px;
    max-height: 100%;
    margin: auto;
    padding: 16px;
    overflow: auto;
    border: 3px double var(--gold);
    border-radius: 14px;
    background: var(--tile);
    text-align: center;
  }
  .face > .emblem {
    font-size: 7vh;
  }
  .face h2 {
    margin: 4px 0;
    font-size: 28px;
  }
  details {
    border-top: 1px solid var(--line);
  }
  summary {
    padding: 13px 0;
    cursor: pointer;
  }
  .role {
    display: flex;
    gap: 10px;
    margin-bottom: 10px;
  }
  .role .emblem {
    font-size: 22px;
  }
  .story li {
    margin: 4px 0;
  }
`;var Ve=class{constructor(e){this.changed=e;this.passed=new Set}reset(){this.holder=void 0,this.passed.clear()}inTheMiddle(e){return e.phase==="night"&&e.wait!=="look"}heldBy(e){return e.find(t=>t.seat===this.holder)}handTo(e){this.holder&&this.passed.add(this.holder),this.holder=e,this.changed()}render(e,t,s){let{text:n}=t,i=r=>l`<h2>${n("screen.turn_of",{name:r})}</h2>`;if(this.inTheMiddle(e))return e.call?i(t.role(e.call)):"";if(this.holder)return i(g(e,this.holder));if(!$(e)&&!s.some(r=>r.prompt))return"";let o=s.find(r=>this.isDue(e,r));return l`${o?l`<h2>${n("screen.pass_to",{name:g(e,o.seat)})}</h2>`:""}
      <p>${n("screen.pass_round")}</p>
      ${s.map(r=>{var p;let a=e.seats[r.seat-1],c=e.wait==="look"&&this.passed.has(r.seat)||(a==null?void 0:a.voted)||e.phase==="deal"&&(a==null?void 0:a.ready);return l`<button class="wide ${r===o?"next":""}" data-means=${r.seat} @click=${()=>this.handTo(r.seat)}>
          ${c?"\u2713 ":""}${n("screen.i_am",{name:(p=a==null?void 0:a.name)!=null?p:""})}
        </button>`})}`}isDue({wait:e},t){return e==="look"?t.awake&&!this.passed.has(t.seat):!!t.prompt&&!t.choice&&e!=="floor"&&e!=="second"}};var le=class extends k{constructor(){super();this.chooser=new Te(()=>this.requestUpdate());this.card=new He(t=>{t&&(this.moves.missedNight=!1),this.requestUpdate()});this.turns=new Ve(()=>{this.card.close(),this.requestUpdate()});this.awake=new Se;this.step="";new W(this)}connectedCallback(){super.connectedCallback(),Ee(),this.awake.connect(),document.addEventListener("visibilitychange",this.card.close)}disconnectedCallback(){super.disconnectedCallback(),this.awake.disconnect(),this.card.close(),document.removeEventListener("visibilitychange",this.card.close)}willUpdate(){var n;let t=(n=this.session.view)==null?void 0:n.table;if(!t)return;this.awake.want($(t));let s=`${t.phase}/${t.step}/${t.paused}`;s!==this.step&&(this.step=s,this.turns.reset(),this.card.close())}render(){let{session:t}=this,{view:s,words:n}=t;if(!s||!n)return l``;let{table:i}=s,o=E(s),r=this.asked(s,n),a=i.phase==="lobby",d=o.some(c=>c.prompt);return l`<div class="screen ${i.eyes_closed?"night":""}" lang=${n.language} data-phase=${i.phase}>
      <header><h1>${re(i,n)}</h1>${ke(t.deadline)}</header>
      <div class="body">
        <p class="${$(i)?"caption":"soft"} ${d?"fixed":""}" aria-live="polite">${i.caption}</p>
        ${this.standing(s,n)}
        ${d?"":l`${ut(i,n)}${vt(t,s,n,this.canShare)}`}
        ${a&&!d?mt(i,n):""}
        ${o.length>1?this.turns.render(i,n,o):""}
        ${i.phase==="idle"?"":this.chooser.grid(r)}
        ${d?l`${ut(i,n)}${vt(t,s,n,this.canShare)}`:""}
        ${s.recap?U(s.recap,n):""} ${this.extras(s,n)}
      </div>
      ${this.dock(s,r)}
    </div>`}standing({table:t,me:s,also:n,next:i},o){let r=s&&!(n!=null&&n.length)?t.seats[s.seat-1]:void 0,a=[t.paused&&`terms.pause.${t.pause_reason}`,t.phase==="idle"&&"screen.idle",i&&!s&&"screen.next_game",t.phase==="lobby"&&!(s!=null&&s.prompt)&&"screen.in_lobby",t.outcome&&r&&(r.won?"screen.you_won":"screen.you_lost"),(r==null?void 0:r.alive)===!1&&!(s!=null&&s.prompt)&&"screen.you_are_out",$(t)&&this.moves.missedNight&&"screen.missed_night"].find(Boolean);return a?l`${t.outcome?l`<div class="hero">${w(t.outcome)}</div>`:""}
      <p class="box">${o.text(a)}</p>`:""}holder(t){let s=E(t);return s.length<=1?s[0]:this.turns.inTheMiddle(t.table)?void 0:this.turns.heldBy(s)}asked(t,s){let{table:n}=t,[i,o]=[E(t),this.holder(t)],r=this.turns.inTheMiddle(n)?i.filter(m=>m.awake):[],a=o?[o]:r,d=({seat:m})=>!a.some(v=>v.seat===m),c=a[0]&&{...a[0],picks:a[0].picks.filter(d)},p=m=>m===(o==null?void 0:o.seat)?s.text("screen.you"):i.some(v=>v.seat===m)?s.text("screen.here"):"",h=(m,v)=>{for(let b of a)this.moves.make(b,m,v);m==="ready"&&this.turns.handTo()};return{table:n,words:s,me:c,pending:c&&this.moves.of(c),ownLabel:p,act:h}}dock(t,s){var r;let{table:n,words:i}=s,o=this.holder(t);return l`<div class="dock">
      ${this.chooser.bar(s)}
      ${o&&((r=t.also)!=null&&r.length)?l`<button class="wide main" @click=${()=>this.turns.handTo()}>${i.text("screen.pass_on")}</button>`:""}
      ${o!=null&&o.role&&!n.outcome?this.card.render(n,o,i,this.moves.lost.get(o.seat)):""}
    </div>`}extras({table:t},s){let n=i=>{I("language",i),this.session.send({type:"language",language:i})};return l`${t.phase==="lobby"?"":mt(t,s)} ${us(t,s)}
      ${t.eyes_closed?"":Ie(s,n)}`}};le.properties={session:{attribute:!1,hasChanged:()=>!0},moves:{attribute:!1},canShare:{type:Boolean}},le.styles=[vs,bs,Be];Y("werewolf-player",le);function q(A,e,t,s){let n=!0,i=A.connection.subscribeMessage(r=>n&&t(r),e,{resubscribe:!1});i.catch(()=>n&&(s==null?void 0:s()));let o=()=>{n=!1,A.connection.removeEventListener("disconnected",o)};return A.connection.addEventListener("disconnected",o),()=>{n&&i.then(r=>r()).catch(()=>{}),o()}}var rA=1500,Re=class{constructor(e,t){this.hass=e;this.tv=t;this.name="";this.connect=()=>{let e=!1,t=n=>{var i,o;if(n.type==="closed")return this.lose();e||(i=this.events)==null||i.opened(),e=!0,(o=this.events)==null||o.received(n)};this.name=String(Math.random());let s={type:"werewolf/screen",name:this.name,tv:this.tv};this.stop=q(this.hass,s,t,this.lose)};this.disconnected=()=>{this.stop=void 0,this.lose()};this.lose=()=>{var e,t;(e=this.stop)==null||e.call(this),clearTimeout(this.timer),this.timer=window.setTimeout(this.connect,rA),(t=this.events)==null||t.lost()}}open(e){this.events=e,this.hass.connection.addEventListener("disconnected",this.disconnected),this.connect()}send(e){let t={type:"werewolf/frame",name:this.name,frame:e};this.hass.connection.sendMessagePromise(t).catch(()=>{})}close(){var e;this.hass.connection.removeEventListener("disconnected",this.disconnected),clearTimeout(this.timer),(e=this.stop)==null||e.call(this)}url(e){return this.hass.hassUrl(e)}};var aA=1e4,lA=160,$s=C`
  .notices p {
    position: fixed;
    z-index: 20;
    box-sizing: border-box;
    margin: 0;
    padding: 10px 14px;
    border: 2px solid #f0c674;
    border-radius: 10px;
    background: #191d33;
    color: #f2eee3;
    font: 16px/1.35 system-ui, sans-serif;
    word-break: break-word;
  }
  .notices.dim p {
    border-color: #94845f;
    background: #000;
    color: #8a8a9c;
  }
  .notices .offline {
    top: calc(4px + env(safe-area-inset-top));
    left: 50%;
    padding: 4px 14px;
    transform: translateX(-50%);
    pointer-events: none;
  }
`,Le=class{constructor(e){this.screen=e;this.text="";this.place="";this.dark=!1;this.say=e=>{var d;if(!e&&!this.text)return;let t=Math.min(420,innerWidth-16),{top:s,bottom:n,left:i,right:o}=(d=this.beside)!=null?d:new DOMRect(0,48,innerWidth,0),r=Math.max(8,Math.min((i+o-t)/2,innerWidth-t-8)),a=s>lA?`bottom:${innerHeight-s+8}`:`top:${n+8}`;this.show(e,`width:${t}px;left:${r}px;${a}px`,aA)};this.tapped=e=>{var s,n;let t=e.composedPath()[0];if(t.matches(".said")){this.show(this.text,`${this.place};opacity:0`,Ce);return}this.say(""),this.beside=(n=(s=t.closest("form"))!=null?s:t.closest("button, label"))==null?void 0:n.getBoundingClientRect()};e.addController(this),e.addEventListener("click",this.tapped,!0),e.addEventListener("input",()=>this.say(""))}hostDisconnected(){this.say("")}render({connected:e,view:t,words:s}){return this.dark&&!(t!=null&&t.table.eyes_closed)&&(this.text=""),this.dark=!!(t!=null&&t.table.eyes_closed),l`<div class="notices ${this.dark?"dim":""}" role="alert">
      ${e?"":l`<p class="offline">${s==null?void 0:s.text("screen.reconnecting")}</p>`}
      ${this.text?l`<p class="said" .style=${this.place}>${this.text}</p>`:""}
    </div>`}show(e,t,s){[this.text,this.place]=[e,t],clearTimeout(this.timer),e&&(this.timer=window.setTimeout(()=>this.say(""),s)),this.screen.requestUpdate()}};var De=class{constructor(e,t){this.language=e;this.catalogue=t;this.ruleset="";this.text=(e,t={})=>{var i,o;let{entries:s}=this.catalogue,n=(o=(i=s[`${e}@${this.ruleset}`])!=null?i:s[e])!=null?o:e;return typeof n!="string"&&(n=new Intl.PluralRules(this.language).select(Number(t.count))==="one"?n.one:n.other),n.replace(/\{(\w+)\}/g,(r,a)=>{var d;return String((d=t[a])!=null?d:"")})};this.role=e=>this.text(`terms.role.${e}`);this.join=e=>{var n;let t=(n=e[e.length-1])!=null?n:"",s=e.slice(0,-1).join(", ");return s?this.text("terms.list",{most:s,last:t}):t}}};var cA=2e3,Oe=class{constructor(e,t,s=""){this.link=e;this.events=t;this.catalogues=s;this.connected=!1;this.deadline=null;this.wanted=""}open(){this.link.open({opened:()=>{var e,t;this.connected=!0,(t=(e=this.events).opened)==null||t.call(e),this.events.changed()},lost:()=>{var e,t;this.connected=!1,(t=(e=this.events).lost)==null||t.call(e),this.events.changed()},received:e=>this.receive(e)})}close(){this.link.close(),this.connected=!1,this.wanted=""}send(e){this.link.send(e)}async speak(e){var t,s;if(e!==this.wanted)for(this.wanted=e;this.wanted===e;)try{let n=await fetch(this.link.url(`/ww/words/${e}.json${this.catalogues}`)),i=new De(e,await n.json());return this.wanted!==e?void 0:(this.words=i,i.ruleset=(s=(t=this.view)==null?void 0:t.table.ruleset)!=null?s:"",this.events.changed())}catch{await new Promise(n=>setTimeout(n,cA))}}receive(e){var t,s;if(e.type!=="pong"){if(e.type==="view"){let n=e.table.seconds_left;this.view=e,this.deadline=n===null?null:performance.now()+n*1e3,this.words&&(this.words.ruleset=e.table.ruleset),this.speak(e.language)}(s=(t=this.events).received)==null||s.call(t,e),this.events.changed()}}};var ce=class{constructor(e,t,s){this.stored=e;this.save=t;this.changed=s;this.waiting=[];this.queue=Promise.resolve();this.refusals=0}get shown(){let e={...this.stored};for(let t of this.waiting)Object.assign(e,t(e));return e}set(e){this.edit(()=>e)}include(e,t,s){this.edit(n=>{let i=n[e].filter(o=>o!==t);return{[e]:s?[...i,t]:i}})}edit(e,t=this.save){this.waiting.push(e),this.changed(),this.queue=this.queue.then(async()=>{let s=await t(e(this.stored));s?this.stored=s:this.refusals++,this.waiting.shift(),this.changed()})}async arrived(){let e=this.refusals;return await this.queue,this.refusals===e}};var dA=1e3,ze=class{constructor(e,t,s){this.hass=e;this.changed=t;this.refused=s;this.language="";this.working=new Set;this.busy=e=>this.working.has(e);this.run=async(e,t={})=>!!await this.call(e,t,!1,this.refused);this.get=async(e,t={},s=this.refused)=>{var n;return(n=await this.call(e,t,!0,s))==null?void 0:n.response};this.ask=async(e,t=this.refused)=>{let{hass:s}=this;try{return await s.connection.sendMessagePromise(e)}catch(n){let{message:i,translation_key:o,translation_placeholders:r}=n,a=o?await s.loadBackendTranslation("exceptions","werewolf"):null,d=`component.werewolf.exceptions.${o}.message`;t((a==null?void 0:a(d,r))||i||"");return}};this.received=e=>{var o;let t=r=>this.get("configure",r),s=r=>this.ask({type:"werewolf/set_options",options:r}),{settings:n,options:i}=(o=this.state)!=null?o:{settings:new ce({...e.settings},t,this.changed),options:new ce(e.options,s,this.changed)};n.stored={...e.settings},i.stored=e.options,this.state={data:e,settings:n,options:i},this.changed()}}follow(e){if(e===this.language)return;this.drop(),this.language=e;let t=()=>{this.language="",this.timer=window.setTimeout(()=>this.follow(e),dA)};this.stop=q(this.hass,{type:"werewolf/desk",language:e},this.received,t)}drop(){var e;clearTimeout(this.timer),(e=this.stop)==null||e.call(this),this.language=""}async call(e,t,s,n){let i={domain:"werewolf",service:e,service_data:t,return_response:s};this.working.add(e),this.changed();let o=await this.ask({type:"call_service",...i},n);return this.working.delete(e),this.changed(),o}};var J=A=>A.target,de=(A,e,t)=>l`<button aria-pressed=${e} @click=${t}>${A}</button>`;function y(A,e,t={},s="",n=e){return l`<button class=${s} ?disabled=${A.busy(e)} @click=${()=>A.run(e,t)}>
    ${A.t(n)}
  </button>`}function ws(A,e){let t=async()=>await A.run(e)&&A.say(A.t(`${e}.done`));return l`<button ?disabled=${A.busy(e)} @click=${t}>${A.t(e)}</button>`}function M(A,e,t,s=()=>A.open()){let n=([i,o],r)=>{let a=()=>{A.open(),o()};return l`<button class=${r===t.length-1?"main":""} @click=${a}>${i}</button>`};return l`<p role="alert">${e}</p>
    <div class="buttons">
      <button @click=${s}>${A.words.text("screen.cancel")}</button>${t.map(n)}
    </div>`}var bt=(A,e,t,s="")=>l`<button class="${s} ${A.opened===e?"asking":""}" @click=${()=>A.open({id:e,render:t})}>
    ${A.t(e)}
  </button>`,B=(A,e)=>bt(A,e,t=>M(t,t.t(`${e}.sure`),[[t.t(e),()=>t.run(e)]]));function pe(A,e,t,s){return l`<form class="row" @submit=${i=>{i.preventDefault(),s(String(new FormData(i.target).get("value")))}}>
    <input class="grow" name="value" aria-label=${A} placeholder=${A} .value=${t} />
    <button>${e}</button>
  </form>`}var X=(A,{qr:e,url:t})=>l`<img class="qr" src=${A.hass.hassUrl(e)} alt=${A.words.text("screen.scan")} />
    <p class="link">${t}</p>`;function $t(A){var t;if(!((t=A.hass.user)!=null&&t.is_admin))return"";let e=async s=>{let n={address:s.trim()||null};await A.ask({type:"werewolf/set_options",options:n})&&A.say(A.t("saved"))};return pe(A.t("address"),A.t("save"),A.data.address,e)}function N(A){let{checks:e}=A.data;return e.length?l`<section id="checks">
    <h2>${A.t("checks")}</h2>
    <ul class="checks">
      ${e.map(({key:t,values:s})=>l`<li>${A.t(`check.${t}`,s)}${t==="address"?$t(A):""}</li>`)}
    </ul>
  </section>`:""}var Fe=(A,e)=>l`<div class="row">
    <h2 class="grow" role="status">${e}</h2>
    <button class="icon" aria-label=${A.t("close")} @click=${()=>A.open()}>×</button>
  </div>`;async function ys(A,e){let t=A.data.moves[e],s=await A.get("move_seat",{name:e});if(!s)return;let n=r=>A.open({id:`move ${e}`,render:a=>e in a.data.moves?a.data.moves[e]===t?r(a):pA(a,e):""}),i=(r,{device_id:a,name:d})=>{let c=()=>{n(o),r.run("move_seat",{name:e,device_id:a})},p=r.t($(r.table)?"move_role":"move_sure",{name:e,phone:d});return M(r,p,[[r.t("move_to",{phone:d}),c]],()=>n(o))},o=r=>l`${Fe(r,r.t("move_of",{name:e}))}
    <p>${r.t("move_how",{code:s.code})}</p>
    ${X(r,s)}
    <div class="buttons">
      ${r.data.phones.filter(a=>!a.player).map(a=>l`<button @click=${()=>n(d=>i(d,a))}>${a.name}</button>`)}
    </div>`;n(o)}function pA(A,e){var s;let t=(s=A.data.phones.find(({player:n})=>n===e))==null?void 0:s.name;return l`<p role="status">✓ ${t?A.t("moved_to",{name:e,phone:t}):A.t("moved",{name:e})}</p>
    <div class="buttons"><button class="main" @click=${()=>A.open()}>${A.t("done")}</button></div>`}function hA(A,e){var c,p;let{data:t,table:s,words:n,t:i}=A,o=_e(s,e,n);if(s.phase!=="lobby")return o.join(" \xB7 ");if(e.bot)return i("bot");let r=t.phones.find(({player:h})=>h===e.name),a=(c=t.practice)==null?void 0:c[e.seat-1],d=a===null?i("no_answer"):i("answered",{seconds:a!=null?a:0});return[(p=r==null?void 0:r.name)!=null?p:i("browser"),...o,...t.practice?[d]:[]].join(" \xB7 ")}function mA(A,e){let t=s=>{let n=s.table.seats.find(i=>i.name===e);return n?l`${Fe(s,s.t("seat_of",{name:e,count:n.seat}))}
      ${s.table.phase==="lobby"?uA(s,n):gA(s,n)}`:""};A.open({id:`seat ${e}`,render:t})}var xs=(A,{name:e,bot:t})=>t?"":l`<button @click=${()=>ys(A,e)}>${A.t("move_seat")}</button>`;function uA(A,e){let{name:t}=e,s=i=>A.run("rename_player",{name:t,new_name:i}),n=(i,o)=>l`<button
      ?disabled=${!A.table.seats[e.seat-1+i]}
      @click=${()=>A.run("reorder_player",{name:t,position:e.seat+i})}
    >${A.t(o)}</button>`;return l`${pe(A.t("name"),A.t("rename"),t,s)}
    <div class="buttons halves">
      ${n(-1,"up")}${n(1,"down")}${xs(A,e)}${y(A,"remove_player",{name:t})}
    </div>`}function gA(A,e){let{name:t}=e,s=i=>M(i,i.t("remove_player.sure",{name:t}),[[i.t("remove_player"),()=>i.run("remove_player",{name:t})]]),n=l`<button @click=${()=>A.open({id:`remove ${t}`,render:s})}>
    ${A.t("remove_player")}
  </button>`;return l`<div class="buttons">${xs(A,e)}${e.alive&&!e.leaving?n:""}</div>`}function Ze(A){let{table:e,t}=A;return l`<ol class="lined">
      ${e.seats.map(s=>{let n=A.opened===`seat ${s.name}`,i=()=>n?A.open():mA(A,s.name);return l`<li class="row ${n?"open":""}">
          <b>${s.seat}</b>
          <span class="grow"><bdi>${s.name}</bdi><small>${hA(A,s)}</small></span>
          <button class="icon" aria-expanded=${n} data-means="${s.name}/${n}"
            aria-label=${t("edit",{name:s.name})} @click=${i}>⋯</button>
        </li>`})}
    </ol>
    ${e.waiting.length?l`<p class="soft">${t("waiting",{name:A.words.join(e.waiting)})}</p>`:""}`}var fA={none:null,call:null,look:null,read:null,ready:"advance.ready",discussion:"advance.discussion",floor:"advance.floor",vote:"advance.vote",shot:"advance.vote",second:"advance",speech:"advance"},K=(A,e,t={},s="",n=e)=>l`<button class=${s} ?disabled=${A.busy(e)} @click=${()=>A.control(e,t)}>
    ${A.t(n)}
  </button>`,wt=(A,e="")=>K(A,"resume",{captions:!0},e,"captions");function ks(A){var c;let{hass:e,table:t,data:s,words:n,t:i}=A,{speakers:o,lights:r,tv:a}=s.options,d=((c=e.user)==null?void 0:c.is_admin)&&!o.length&&!r.length&&!a;return l`<div class="columns one">
    <div>
      <section class="hero">
        ${w("game")}
        <h1>${n.text("terms.game")}</h1>
        <p>${i("welcome")}</p>
        <div class="buttons">${y(A,"new_game",{},"main")}</div>
        ${t.seats.length?l`<p>${i("still_seated",{name:n.join(t.seats.map(p=>p.name))})}</p>
                <div class="buttons">${B(A,"clear_table")}</div>`:""}
      </section>
      ${d?l`<section>
              <h2>${i("first_run")}</h2>
              <p>${i("first_run_why")}</p>
              <div class="buttons"><button @click=${()=>A.go("room")}>${i("set_up")}</button></div>
            </section>`:""}
    </div>
  </div>`}function Es(A){let{table:e,view:t,data:s,words:n,session:i,t:o}=A,r=fA[e.wait],a=e.pause_reason==="voice";return l`<div class="columns">
    <div>
      <section>
        <div class="row"><h1 class="grow">${re(e,n)}</h1>${ke(i.deadline)}</div>
        <div class="buttons halves">
          ${K(A,e.paused?"resume":"pause",{},"main")}
          ${a?wt(A):""}
          ${a?y(A,"sound_check"):""}
          ${K(A,"repeat")}
          ${e.seconds?K(A,"extend",{seconds:30}):""}
          ${r?K(A,"advance",{},"",r):""}
          ${e.draw_offered?B(A,"declare_draw"):""}
          ${s.options.tv&&!s.tv_screens?y(A,"show_on_tv"):""}
        </div>
        <p>${e.paused?n.text(`terms.pause.${e.pause_reason}`):e.caption}</p>
        <small>${o("announced")}</small>
      </section>
      ${e.paused?N(A):""}
    </div>
    <div>
      <section>
        <h2>${n.text("screen.players",{count:e.seats.length})}</h2>
        ${Ze(A)}
        ${t.join&&!e.eyes_closed?l`<details><summary>${o("late_guest")}</summary>${X(A,t.join)}</details>`:""}
      </section>
      <div class="buttons">${B(A,"end_game")}</div>
    </div>
  </div>`}function _s(A){return l`<div class="columns one">
    <section>
      <p role="alert">${A.t("unheard")}</p>
      <h1>${A.table.caption}</h1>
      <div class="buttons">${wt(A,"main")}</div>
    </section>
  </div>`}function Cs(A){var n;let{table:e,view:t,words:s}=A;return l`<div class="columns">
    <section>
      <div class="hero">${w((n=e.outcome)!=null?n:"")}<h1>${re(e,s)}</h1></div>
      <ol class="lined">
        ${e.seats.map(i=>{var o;return l`<li class="row">
            <bdi class="grow">${i.name}</bdi>
            ${i.won?l`<b>${s.text("screen.won")}</b>`:""}
            <span>${s.role((o=i.role)!=null?o:"")}</span>
          </li>`})}
      </ol>
    </section>
    ${t.recap?U(t.recap,s):""}
  </div>`}var vA=A=>M(A,A.t("put_away.sure"),[[A.t("keep_seats"),()=>A.run("end_game")],[A.t("clear_table"),()=>A.run("clear_table")]]),Bs=A=>l`<footer>
    <div class="buttons">
      ${bt(A,"put_away",vA)}${y(A,"new_game",{},"main","rematch")}
    </div>
  </footer>`,Ss=A=>l`<footer>
    <div class="buttons">
      ${A.table.pause_reason==="voice"?wt(A):""}${K(A,"resume",{},"main")}
    </div>
  </footer>`;var bA={year:"numeric",month:"short",day:"numeric",hour:"numeric",minute:"2-digit"};function $A({words:A,t:e},t,s){let n=s.findIndex(({wins:o,games:r})=>o===t.wins&&r===t.games),i=(o,r)=>Object.entries(o).map(([a,d])=>`${A.text(`terms.${r}.${a}`)} ${d}`).join(", ");return l`<li class="row">
    <b>${n+1}</b>
    <span class="grow">
      <bdi>${t.name}</bdi>
      <small>${e("streak",{now:t.streak,best:t.best_streak})}</small>
      ${t.wins?l`<small>${e("wins_by",{sides:i(t.wins_by_side,"side"),roles:i(t.wins_by_role,"role")})}</small>`:""}
    </span>
    <b>${A.text("screen.wins_of",{wins:t.wins,games:t.games})}</b>
  </li>`}function wA({words:A},{ended:e,outcome:t,winners:s,roles:n}){let i=Object.entries(n).map(([o,r])=>`${s.includes(o)?"\u2605 ":""}${o} (${A.role(r)})`);return l`<li>
    <details>
      <summary>${new Date(e).toLocaleString(A.language,bA)} · ${A.text(`terms.outcome.${t}`)}</summary>
      <p>${i.join(", ")}</p>
    </details>
  </li>`}var Pe=class{constructor(e){this.changed=e;this.loadedFor=""}render(e){var c;let{data:t,table:s,words:n,t:i}=e,o=`${t.games}/${s.outcome}/${n.language}`;if(o!==this.loadedFor&&this.load(e,o),!this.past)return"";let{games:r,leaderboard:a,recap:d}=this.past;return r.length?l`<div class="columns">
      <div>
        <section>
          <h2>${n.text("screen.leaderboard")}</h2>
          <ol class="lined">${a.map(p=>$A(e,p,a))}</ol>
        </section>
        <section>
          <h2>${i("games")}</h2>
          <ol class="lined">${r.map(p=>wA(e,p))}</ol>
        </section>
        <div class="buttons">${(c=e.hass.user)!=null&&c.is_admin?B(e,"clear_history"):""}</div>
      </div>
      ${d?U(d,n):""}
    </div>`:l`<div class="columns one"><section><p>${i("no_games")}</p></section></div>`}close(){this.loadedFor=""}async load(e,t){this.loadedFor=t,this.past=await e.ask({type:"werewolf/history",language:e.words.language}),this.changed()}};var yt=["call_seconds","discussion_seconds","vote_seconds"],Ye={werewolf:["reveal","ballots","peaceful_first_night","tell_charmed","dead_see_all"],mafia:["reveal","ballots","peaceful_first_night","dead_see_all","detective_eliminates","lawyer","trial"]},We={reveal:["none","side","role"],ballots:["open","live","secret"]};function yA({data:A,settings:e,t}){let s=e.shown.werewolves||A.default_wolves,n=i=>e.set({werewolves:i===A.default_wolves?0:i});return l`<div class="row">
    ${w(A.settings.ruleset)}
    <span class="grow">${t("wolves")}<small>${t("usual",{count:A.default_wolves})}</small></span>
    <button class="icon" aria-label=${t("fewer")} ?disabled=${s<=1} @click=${()=>n(s-1)}>−</button>
    <b>${s}</b>
    <button class="icon" aria-label=${t("more")} ?disabled=${s>=A.limits.wolves} @click=${()=>n(s+1)}>+</button>
  </div>`}function xA({data:A,settings:e,words:t,t:s}){let n=e.stored.roles,i=o=>{let r=e.shown.roles.includes(o);return l`<button class="row" data-means=${o} aria-pressed=${r} @click=${()=>e.include("roles",o,!r)}>
      ${w(o)}
      <span class="grow"><b>${t.role(o)}</b><small>${t.text(`terms.about.${o}`)}</small></span>
      <b class="tick">${r&&n.includes(o)?"\u2713":""}</b>
    </button>`};return l`<details class="picker">
    <summary>${s("roles",{roles:t.join(n.map(t.role))||s("none")})}</summary>
    <div class="roles">${A.specials.map(i)}</div>
  </details>`}function Ts(A,e,t){let{data:s,settings:n,t:i}=A,{ruleset:o}=n.shown,r=a=>n.edit(()=>({}),()=>A.get("use_preset",{preset:a}));return l`<section>
    <h2>${i("deal")}</h2>
    <div class="buttons halves">
      ${Object.keys(Ye).map(a=>de(i(`ruleset.${a}`),a===o,()=>n.set({ruleset:a})))}
    </div>
    <div class="buttons">
      ${Object.entries(o==="werewolf"?s.presets:{}).map(([a,d])=>de(i(`preset.${a}`),d,()=>r(a)))}
    </div>
    ${yA(A)} ${xA(A)} ${t.render(A)}
    <h3>${i("balance")}</h3>
    ${e.render(A)}
  </section>`}var je=class{constructor(e){this.changed=e;this.deal="";this.received=e=>{this.estimate=e,this.changed()}}close(){var e;(e=this.stop)==null||e.call(this),this.deal="",this.stop=this.estimate=void 0}render(e){var p;let{data:t,table:s,words:n,t:i}=e,o=t.problem?"":JSON.stringify([t.settings,s.seats.length]);if(o!==this.deal&&(this.close(),this.deal=o,o&&(this.stop=q(e.hass,{type:"werewolf/balance"},this.received))),!this.estimate)return l`<p class="meter soft">${(p=t.problem)!=null?p:i("simulating")}</p>`;let{chances:r,minutes:a,games:d}=this.estimate,c=new Intl.NumberFormat(n.language,{style:"percent"});return l`<div class="meter">
      ${Object.entries(r).filter(([,h])=>h>=.005).map(([h,m])=>l`<div class="row">
            <span class="grow">
              ${n.text(`terms.outcome.${h}`)}
              <span class="bar" .style=${`width:${m*100}%`}></span>
            </span>
            <b>${c.format(m)}</b>
          </div>`)}
      <p>${i("minutes",{count:a})}<small>${i("estimate",{count:d})}</small></p>
    </div>`}};var V=Me(class extends G{constructor(A){if(super(A),A.type!==Z.PROPERTY&&A.type!==Z.ATTRIBUTE&&A.type!==Z.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!gs(A))throw Error("`live` bindings can only contain a single expression")}render(A){return A}update(A,[e]){if(e===x||e===f)return e;let t=A.element,s=A.name;if(A.type===Z.PROPERTY){if(e===t[s])return x}else if(A.type===Z.BOOLEAN_ATTRIBUTE){if(!!e===t.hasAttribute(s))return x}else if(A.type===Z.ATTRIBUTE&&t.getAttribute(s)===e+"")return x;return Qe(A),e}});var Ue=class{constructor(){this.typed=new Map}problem(e){let t=yt.find(s=>this.isWrong(e,s));return t&&`${e.t(t)}: ${e.t("whole_number",{most:e.data.limits[t]})}`}store(e){for(let[t,s]of this.typed)this.isWrong(e,t)||(this.typed.delete(t),e.settings.set({[t]:Number(s)}))}render(e){var d;let{data:t,settings:s,t:n}=e,{shown:i}=s,o=c=>!this.typed.size&&Object.entries(c).every(([p,h])=>i[p]===h),r=c=>{this.typed.clear(),s.set({...c})},a=(d=Ye[i.ruleset])!=null?d:[];return l`<section>
      <h2>${n("pace")}</h2>
      <div class="buttons">
        ${Object.entries(t.paces).map(([c,p])=>de(n(`pace.${c}`),o(p),()=>r(p)))}
      </div>
      <details>
        <summary>${n("house_rules")}</summary>
        ${yt.map(c=>this.time(e,c))}
        ${a.filter(c=>We[c]).map(c=>kA(e,c))}
        ${a.filter(c=>!We[c]).map(c=>EA(e,c))}
      </details>
    </section>`}time(e,t){var d;let{data:s,settings:n,t:i}=e,[o,r]=[s.limits[t],this.isWrong(e,t)],a=c=>{this.typed.set(t,J(c).value),e.redraw()};return l`<label class="row">
      <span class="grow">
        ${i(t)}<small class=${r?"wrong":""}>${i(r?"whole_number":"limits",{most:o})}</small>
      </span>
      <input type="number" inputmode="numeric" min="1" max=${o} aria-invalid=${r}
        .value=${V((d=this.typed.get(t))!=null?d:String(n.shown[t]))}
        @input=${a} @change=${()=>this.store(e)} />
    </label>`}isWrong({data:e},t){var n;let s=Number((n=this.typed.get(t))!=null?n:1);return!(Number.isInteger(s)&&s>=1&&s<=e.limits[t])}},kA=({settings:A,t:e},t)=>{var s;return l`<label class="row">
    <span class="grow">${e(`rule.${t}`)}</span>
    <select @change=${n=>A.set({[t]:J(n).value})}>
      ${(s=We[t])==null?void 0:s.map(n=>l`<option value=${n} .selected=${V(A.shown[t]===n)}>${e(`rule.${t}.${n}`)}</option>`)}
    </select>
  </label>`},EA=({settings:A,t:e},t)=>l`<label class="row">
    <span class="grow">${e(`rule.${t}`)}</span>
    <input type="checkbox" .checked=${V(A.shown[t])}
      @change=${s=>A.set({[t]:J(s).checked})} />
  </label>`;var _A=({werewolves:A,roles:e})=>({werewolves:A,roles:e}),CA=(A,e)=>A.werewolves===e.werewolves&&String([...A.roles].sort())===String([...e.roles].sort()),Ge=class{constructor(){this.refusal=""}close(){[this.made,this.refusal]=[void 0,""]}render(e){let{settings:t,t:s}=e,n=e.busy("suggest_deal"),i=this.made&&CA(this.made.after,t.shown)?this.made:void 0,o=i?this.changes(e,i.before,i.after):[],r=o.length?s("suggested",{changes:o.join(", ")}):s("suggested.same");return l`<div class="buttons halves">
        <button ?disabled=${n} aria-busy=${n} @click=${()=>this.ask(e)}>${s("suggest_deal")}</button>
        <button ?disabled=${n||!o.length} @click=${()=>i&&t.set(i.before)}>${s("undo")}</button>
      </div>
      <p class="outcome" role="status">${n?s("suggesting"):i?r:this.refusal}</p>`}changes({data:e,words:t,t:s},n,i){let[o,r]=[n.werewolves||e.default_wolves,i.werewolves||e.default_wolves],a=(d,c,p)=>d.roles.filter(h=>!c.roles.includes(h)).map(h=>s(p,{role:t.role(h)}));return[...o===r?[]:[`${s("wolves")} ${o} \u2192 ${r}`],...a(i,n,"suggested.added"),...a(n,i,"suggested.dropped")]}async ask(e){this.close(),await e.settings.arrived();let t=_A(e.settings.stored),s=await e.get("suggest_deal",{},n=>{this.refusal=n||e.t("offline")});this.made=s&&{before:t,after:s},e.redraw()}};async function BA(A,e){if(navigator.share)return navigator.share({url:A}).catch(()=>{});let t=Object.assign(document.createElement("textarea"),{value:A});e.after(t),t.select(),document.execCommand("copy"),t.remove(),e.focus()}function SA(A){let{view:e,table:t,data:s,t:n}=A,{join:i}=e;if(!i)return"";let o=async r=>{await BA(i.url,r.currentTarget),navigator.share||A.say(n("copied"))};return l`<section>
    <h2>${n("guests")}</h2>
    ${X(A,i)}
    <div class="buttons halves">
      <button @click=${o}>${n("share")}</button>
      ${y(A,"lock_lobby",{locked:!t.locked},"",t.locked?"unlock":"lock_lobby")}
      ${s.options.tv?y(A,"show_on_tv"):""}
    </div>
    <a href=${s.tv_url} target="_blank" rel="noreferrer">${n("open_tv")}</a>
  </section>`}function TA(A){var r,a;let{hass:e,view:t,session:s,t:n}=A;if(t.me)return"";let i=d=>s.send({type:"join",name:d,language:H("language")}),o=(a=(r=e.user)==null?void 0:r.name.split(" ")[0])!=null?a:"";return pe(A.words.text("screen.your_name"),n("play_here"),o,i)}function IA(A){let{table:e,data:t,settings:s,words:n,t:i}=A,o=e.seats.length,r=t.phones.filter(p=>!p.player),a=t.suggested_call,d={players:Math.max(t.limits.least,o+1)},c=o+1<t.limits.least?"fill_with_bots":"add_bot";return l`<section>
    <h2>${n.text("screen.players",{count:o})}</h2>
    <div class="buttons halves">
      ${o<t.limits.most?y(A,"fill_with_bots",d,"",c):""}
      ${r.length?ws(A,"invite"):""}
    </div>
    <div class="buttons">
      ${r.map(({name:p,device_id:h,suggested_name:m})=>l`<button @click=${()=>A.run("add_player",{name:m,device_id:h})}>+ ${p}</button>`)}
    </div>
    ${TA(A)} ${Ze(A)}
    <div class="buttons halves">
      ${e.seats.some(p=>!p.bot)?y(A,"practice_call"):""}
      ${o?B(A,"clear_table"):""}
      ${a&&a!==s.shown.call_seconds?l`<button @click=${()=>s.set({call_seconds:a})}>${i("use_call",{count:a})}</button>`:""}
    </div>
  </section>`}function MA({data:A,t:e}){let t=s=>{var n;return(n=s.target.getRootNode().getElementById("checks"))==null?void 0:n.scrollIntoView()};return A.checks.length?l`<button @click=${t}>${e("checks")} (${A.checks.length})</button>`:""}var Is=({table:A})=>A.seats.filter(e=>e.present===!1).map(e=>e.name),qe=class{constructor(e){this.rules=new Ue;this.suggestion=new Ge;this.meter=new je(e)}close(){this.meter.close(),this.suggestion.close()}render(e){return l`<div class="columns">
      <div>${SA(e)}${IA(e)}</div>
      <div>
        ${Ts(e,this.meter,this.suggestion)}${this.rules.render(e)}${N(e)}
        <div class="buttons">${y(e,"end_game",{},"","close_lobby")}</div>
      </div>
    </div>`}startBar(e){var n;let t=(n=this.rules.problem(e))!=null?n:e.data.problem,s=()=>e.open({id:"absent",render:i=>this.askAboutTheAbsent(i)});return l`<footer>
      ${t?l`<p role="status">${t}</p>`:""}
      <div class="buttons">
        ${MA(e)}
        <button class="main" ?disabled=${!!t||e.busy("start_game")}
          @click=${()=>Is(e).length?s():this.deal(e)}>${e.t("start_game")}</button>
      </div>
    </footer>`}askAboutTheAbsent(e){let t=Is(e);if(!t.length)return"";let s=()=>Promise.all(t.map(n=>e.run("remove_player",{name:n})));return M(e,e.t("absent",{name:e.words.join(t)}),[[e.t("absent.deal"),()=>this.deal(e)],[e.t("absent.remove"),s]])}async deal(e){this.rules.store(e),!this.rules.problem(e)&&await e.settings.arrived()&&await e.run("start_game")}};function xt({user:A}){let e=H("panel-token");return e&&(I(`panel-token-${A==null?void 0:A.id}`,e),I("panel-token",null)),H(`panel-token-${A==null?void 0:A.id}`)}var Je=({user:A},e)=>I(`panel-token-${A==null?void 0:A.id}`,e),kt=(A,e)=>!!e.me&&!xt(A),Ms=({user:A},e)=>{var t;return I(`not-me-${A==null?void 0:A.id}`,g(e.table,(t=e.me)==null?void 0:t.seat))};function Et(A,e){var s,n;H(`not-me-${(s=A.user)==null?void 0:s.id}`)===g(e.table,(n=e.me)==null?void 0:n.seat)&&kt(A,e)&&(e.me=e.also=void 0)}var Xe=class{constructor(e){this.changed=e;this.asked=!1}close(){this.asked=!1,this.check=void 0}render(e){var d;let{hass:t,data:s,words:n,session:i,t:o}=e,r=(d=t.user)==null?void 0:d.is_admin;r&&!this.asked&&this.load(e);let a=c=>{I("language",c),i.send({type:"language",language:c})};return l`<div class="columns">
      <section>
        <h2>${o("tab.room")}</h2>
        ${r?this.pickers(e):l`<p>${o("admins_only")}</p>`}
      </section>
      <div>
        <section>
          <h2>${o("try")}</h2>
          <div class="buttons halves">
            <button ?disabled=${e.busy("sound_check")} @click=${()=>this.tryOut(e)}>${o("sound_check")}</button>
            ${s.options.tv?y(e,"show_on_tv"):""}
          </div>
          <div role="status">${this.outcome(e)}</div>
          <h3>${o("tv_page")}</h3>
          <p><a class="link" href=${s.tv_url} target="_blank" rel="noreferrer">${s.tv_url}</a></p>
          <div class="buttons">${B(e,"renew_tv_code")}</div>
          <label class="row"><span class="grow">${o("my_language")}</span>${Ie(n,a)}</label>
        </section>
        ${N(e)}
        <div class="buttons"><button class="main" @click=${()=>e.go("host")}>${o("done")}</button></div>
      </div>
    </div>`}pickers(e){let{t}=e,{devices:s}=this;return s?l`${s.areas.length?l`<p>${t("suggest_area")}</p>`:""}
      <div class="buttons">
        ${s.areas.map(({name:n,options:i})=>l`<button @click=${()=>e.options.set(i)}>${n}</button>`)}
      </div>
      ${["speakers","lights"].map(n=>QA(e,n,s[n]))}
      ${["voice","tv"].map(n=>HA(e,n,s[n]))}
      <details><summary>${t("address")}: ${e.data.address}</summary>${$t(e)}</details>
      <p><a href="/config/integrations/integration/werewolf">${t("more_options")}</a></p>`:""}outcome(e){let{t}=e;if(!this.check)return"";let s=[...new Set(Object.values(this.check.failures))],n=l`<ul class="checks">${s.map(i=>l`<li>${i}</li>`)}</ul>`;return this.check.unconfirmed?l`${n}${this.question(e,this.check.unconfirmed)}`:s.length?n:l`<p>${t(this.check.heard?"check_good":"check.no_voice")}</p>`}question({t:e,words:t},s){let n=t.join(s);if(this.confirmed!==void 0)return l`<p>${this.confirmed?e("check_confirmed"):e("check_unheard",{name:n})}</p>`;let i=o=>()=>{this.confirmed=o,this.changed()};return l`<p>${e("check_ask",{name:n})}</p>
      <div class="buttons halves">
        <button @click=${i(!0)}>${e("check_yes")}</button>
        <button @click=${i(!1)}>${e("check_no")}</button>
      </div>`}async load(e){this.asked=!0,this.devices=await e.ask({type:"werewolf/devices"}),this.changed()}async tryOut(e){this.check=this.confirmed=void 0,this.check=await e.get("sound_check"),this.changed()}};function QA({data:A,options:e,words:t,t:s},n,i){let o=e.shown[n],r=o.filter(c=>!i.some(p=>p.id===c)),a=[...i,...r.map(c=>({id:c,name:c,area:null}))],d=a.filter(({id:c})=>o.includes(c)).map(({name:c})=>c);return l`<details class="picker">
    <summary>${s(n)}: ${t.join(d)||s(n==="speakers"&&A.tv_speaks?"speakers.tv":"none")}</summary>
    ${a.map(({id:c,name:p,area:h})=>l`<label class="row">
        <input type="checkbox" .checked=${V(o.includes(c))} @change=${()=>e.include(n,c,!o.includes(c))} />
        <span class="grow">${p}<small>${h}</small></span>
      </label>`)}
  </details>`}function HA({data:A,options:e,t},s,n){return l`<label class="row">
    <b>${t(s)}</b>
    <select class="grow" @change=${i=>e.set({[s]:J(i).value||null})}>
      <option value="" .selected=${V(!e.shown[s])}>${t(s==="voice"?"voice.automatic":"none")}</option>
      ${n.map(({id:i,name:o})=>l`<option value=${i} .selected=${V(e.shown[s]===i)}>${o}</option>`)}
    </select>
  </label>
  ${s==="voice"?l`<small>${t("voice.in_use",{name:A.voice})}</small>`:""}`}var Qs=C`
  * {
    box-sizing: border-box;
  }
  .panel {
    --back: var(--primary-background-color, #fafafa);
    --card: var(--card-background-color, #fff);
    --text: var(--primary-text-color, #212121);
    --soft: var(--secondary-text-color, #5e5e5e);
    --line: var(--divider-color, #ddd);
    --accent: var(--primary-color, #0288d1);
    --fill: var(--ha-color-primary-30, var(--accent));
    --on-fill: #fff;
    --tint: rgba(var(--rgb-primary-color, 2, 136, 209), 0.14);
    display: flex;
    flex-direction: column;
    height: 100vh;
    max-height: 100dvh;
    background: var(--back);
    color: var(--text);
    font-size: 15px;
    line-height: 1.4;
    overflow-wrap: break-word;
  }
  .panel.dark,
  .panel.night {
    --back: #0b0d17;
    --card: #0b0d17;
    --text: #f2eee3;
    --soft: #b0b3c9;
    --line: #3b4168;
    --accent: #f0c674;
  }
  .panel.night {
    --back: #000;
    --card: #000;
    --text: #8a8a9c;
    --soft: #7a7a8c;
    --line: #22222f;
    --accent: #94845f;
    --fill: #0d0b05;
    --on-fill: #94845f;
    --tint: #0d0b05;
    position: fixed;
    z-index: 10;
    top: 0;
    left: 0;
    width: 100%;
    height: 100%;
    padding-top: env(safe-area-inset-top);
  }
  nav {
    display: flex;
    flex: none;
    height: var(--header-height, 56px);
    padding: 0 4px;
    overflow-x: auto;
    border-bottom: 1px solid var(--line);
    background: var(--card);
  }
  nav button {
    padding: 0 12px;
    border: 0;
    border-bottom: 3px solid transparent;
    border-radius: 0;
    background: none;
    white-space: nowrap;
  }
  nav [aria-current="true"] {
    border-color: var(--accent);
    font-weight: 600;
  }
  main {
    flex: 1;
    min-height: 0;
    overflow: auto;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 400px), 1fr));
    align-items: start;
    gap: 0 12px;
    max-width: 1100px;
    margin: 0 auto;
    padding: 12px 12px 0;
  }
  .columns.one {
    max-width: 640px;
  }
  section {
    margin-bottom: 12px;
    padding: 14px;
    border: 1px solid var(--line);
    border-radius: var(--ha-card-border-radius, 12px);
    background: var(--card);
  }
  h1,
  h2,
  h3 {
    margin: 0 0 8px;
    font-size: 19px;
    font-weight: 500;
  }
  h3 {
    margin-top: 14px;
    font-size: 15px;
    font-weight: 600;
  }
  p {
    margin: 8px 0;
  }
  ul,
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  a {
    color: inherit;
  }
  small,
  .soft {
    display: block;
    color: var(--soft);
    font-size: 13px;
  }
  .emblem {
    flex: none;
    width: 32px;
    height: 32px;
  }
  .hero {
    text-align: center;
  }
  .hero .emblem {
    width: 96px;
    height: 96px;
    color: var(--accent);
  }
  .hero h1 {
    font: 700 30px/1.2 "Werewolf Cinzel", Georgia, serif;
  }
  button,
  input,
  select {
    min-height: 44px;
    padding: 6px 14px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--card);
    color: inherit;
    font: inherit;
    touch-action: manipulation;
  }
  button,
  summary {
    cursor: pointer;
  }
  button:disabled {
    cursor: default;
    opacity: 0.5;
  }
  button.main {
    border-color: var(--fill);
    background: var(--fill);
    color: var(--on-fill);
    font-weight: 600;
  }
  [aria-pressed="true"] {
    border-color: var(--accent);
    background: var(--tint);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  [aria-pressed="true"] small {
    color: inherit;
  }
  input,
  select {
    min-width: 0;
    font-size: 16px;
  }
  input[type="checkbox"] {
    flex: none;
    width: 22px;
    min-height: 22px;
    margin: 0;
  }
  input[type="number"] {
    width: 92px;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    margin: 8px 0;
  }
  .buttons > * {
    flex: 1 1 auto;
  }
  .buttons.halves > * {
    flex-basis: 40%;
  }
  .row {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: 48px;
  }
  .grow {
    flex: 1;
    min-width: 0;
    text-align: left;
  }
  .lined > li {
    padding: 3px 0;
    border-top: 1px solid var(--line);
  }
  .icon {
    flex: none;
    width: 44px;
    padding: 0;
  }
  .qr {
    display: block;
    width: 200px;
    height: 200px;
    margin: 8px auto;
    border-radius: 8px;
  }
  .link {
    font-weight: 600;
    text-align: center;
    word-break: break-all;
  }
  .roles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 230px), 1fr));
    gap: 6px;
  }
  .roles button {
    padding: 6px 10px;
  }
  .bar {
    display: block;
    height: 8px;
    border-radius: 4px;
    background: var(--accent);
  }
  .meter {
    min-height: 130px;
  }
  .meter .row {
    min-height: 38px;
  }
  summary {
    padding: 10px 0;
    font-weight: 600;
  }
  /* It lists what is picked, and must not move the list below as that grows. */
  .picker[open] > summary {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .who {
    flex: none;
    padding: 2px 12px;
  }
  .tick {
    width: 1em;
  }
  .outcome {
    min-height: 2.8em;
    margin: 0;
  }
  [aria-busy="true"]:disabled {
    cursor: progress;
  }
  .wrong {
    color: inherit;
    font-weight: 700;
  }
  [aria-invalid="true"] {
    border: 2px solid var(--error-color, #db4437);
  }
  .asking {
    visibility: hidden;
  }
  .lined > .open {
    box-shadow: -8px 0 0 var(--card), -11px 0 0 var(--accent);
  }
  .checks li {
    margin: 8px 0;
    padding-left: 10px;
    border-left: 3px solid var(--warning-color, #ffa600);
  }
  footer {
    flex: none;
    padding: 0 12px env(safe-area-inset-bottom);
    border-top: 1px solid var(--line);
    background: var(--card);
    text-align: center;
  }
  footer .buttons {
    max-width: 616px;
    margin: 8px auto;
  }
  .sheet {
    flex: none;
    max-height: 70%;
    padding: 4px max(12px, calc(50% - 308px));
    overflow: auto;
    border-top: 2px solid var(--accent);
    background: var(--card);
  }
  .sheet h2 {
    margin: 0;
    font-size: 16px;
  }
  .sheet .qr {
    width: 160px;
    height: 160px;
  }
  werewolf-clock {
    font-size: 24px;
    font-variant-numeric: tabular-nums;
  }
`;var _t=A=>{var e,t;return(t=(e=E(A).find(s=>s.prompt))==null?void 0:e.prompt)==null?void 0:t.id},Hs=A=>A.table.phase==="night"&&E(A).some(e=>{var t;return(t=A.table.seats[e.seat-1])==null?void 0:t.alive});function Vs(A,e){let{table:t}=A,s=e==null?void 0:e.table;if($(t)&&A.me&&!(e!=null&&e.me))return"play";if(t.phase==="night"){let n=t.wait!=="none"&&(t.step!==(s==null?void 0:s.step)||s.wait==="none"),i=(s==null?void 0:s.phase)!=="night"||s.paused&&!t.paused;return Hs(A)&&(n||i)?"play":void 0}return _t(A)&&_t(A)!==(e&&_t(e))?"play":s&&s.phase!==t.phase&&!$(t)?"host":void 0}function Rs(A){let{table:e}=A;return e.phase==="night"?Hs(A)&&e.pause_reason!=="voice":e.wait!=="floor"&&E(A).some(t=>t.prompt&&!t.choice)}var he=class extends k{constructor(){super();this.tab="host";this.drawnTab="host";this.redraw=()=>this.requestUpdate();this.notice=new Le(this);this.lobby=new qe(this.redraw);this.room=new Xe(this.redraw);this.history=new Pe(this.redraw);this.toggleMenu=()=>{this.dispatchEvent(new Event("hass-toggle-menu",{bubbles:!0,composed:!0}))};new W(this)}set hass(t){this.home=t,this.connect()}set route({prefix:t,path:s}){let[,n,i]=s.split("/");n!=="seat"||!i||(this.linkedToken=i,window.history.replaceState(window.history.state,"",t),this.tab="play",this.introduce())}connectedCallback(){super.connectedCallback(),Ee(),this.connect()}disconnectedCallback(){var t,s;super.disconnectedCallback(),(t=this.line)==null||t.session.close(),(s=this.line)==null||s.desk.drop(),this.lobby.close(),this.line=void 0}render(){var m,v;let t=this.host(),s=this.narrow?l`<button aria-label=${(m=t==null?void 0:t.t("menu"))!=null?m:"\u2630"} @click=${this.toggleMenu}>☰</button>`:"";if(!t)return l`<div class="panel"><nav>${s}</nav></div>`;let{view:n,table:i,words:o,t:r}=t,a=!i.eyes_closed||i.unheard,d=["host",...a?["history","room"]:[]];(n.me||n.next)&&d.unshift("play");let c=d.includes(this.tab)?this.tab:"host";this.drawnTab=c,(c!=="host"||i.phase!=="lobby")&&this.lobby.close();let p=i.eyes_closed?"night":c==="play"?"dark":"",h=((v=this.sheet)==null?void 0:v.tab)===c&&this.sheet.render(t);return h===""&&(this.sheet=void 0),l`<div class="panel ${p}" lang=${o.language}>
      <nav aria-label=${o.text("terms.game")}>
        ${a?s:""}
        ${d.map(b=>l`<button aria-current=${b===c} @click=${()=>t.go(b)}>${r(`tab.${b}`)}</button>`)}
      </nav>
      ${c==="play"?this.whoAmI(t):""}
      <main>${this.content(t,c)}</main>
      ${h?l`<div class="sheet">${h}</div>`:""} ${this.footer(t,c)}
      ${this.notice.render(t.session)}
    </div>`}content(t,s){var r;let{table:n,data:i,view:o}=t;if(s==="play"){let a=i.phones.some(({player:d})=>{var c;return d===g(n,(c=o.me)==null?void 0:c.seat)});return l`<werewolf-player .session=${t.session} .moves=${(r=this.line)==null?void 0:r.moves} ?canShare=${!a}></werewolf-player>`}return s==="history"?this.history.render(t):s==="room"?this.room.render(t):n.unheard&&n.eyes_closed&&!$(n)?_s(t):n.phase==="lobby"?this.lobby.render(t):n.phase==="over"?Cs(t):$(n)?Es(t):ks(t)}whoAmI({hass:t,view:s,table:n,t:i}){var r;if(!kt(t,s)||n.eyes_closed)return"";let o=()=>{Ms(t,s),Et(t,s),this.turnTo("host")};return l`<div class="row who">
      <span class="grow">${i("you_are",{name:g(n,(r=s.me)==null?void 0:r.seat)})}</span>
      <button @click=${o}>${i("not_me")}</button>
    </div>`}footer(t,s){let{table:n}=t;return s!=="host"?n.paused?Ss(t):"":n.phase==="lobby"?this.lobby.startBar(t):n.phase==="over"?Bs(t):""}host(){var p;if(!this.line)return;let{hass:t,session:s,desk:n}=this.line,{view:i,words:o}=s;if(!n.state||!i||!o)return;let{ask:r,run:a,get:d,busy:c}=n;return{hass:t,session:s,view:i,words:o,table:i.table,ask:r,run:a,get:d,busy:c,...n.state,opened:(p=this.sheet)==null?void 0:p.id,say:this.notice.say,redraw:this.redraw,t:(h,m)=>o.text(`host.${h}`,m),open:h=>{this.sheet=h&&{...h,tab:this.drawnTab},this.redraw()},go:h=>{this.sheet=void 0,this.turnTo(h)},control:async(h,m)=>{await a(h,m)&&s.view&&Rs(s.view)&&this.turnTo("play")}}}turnTo(t){this.tab=t,this.room.close(),this.history.close(),this.redraw()}connect(){let t=this.home;if(this.line||!t||!this.isConnected)return;let s={changed:this.redraw,opened:()=>{o.drop(),this.lobby.close(),this.introduce()},lost:()=>i.dropped(),received:r=>{let{keepsQuiet:a}=i;r.type==="view"&&Et(t,r),i.received(r),!(r.type==="error"&&a)&&(r.type==="view"&&o.follow(r.language),this.received(t,r))}},n=new Oe(new Re(t,!1),s,"?host"),i=new ye(n,this.notice.say),o=new ze(t,this.redraw,r=>{var a,d;return this.notice.say(r||((d=(a=n.words)==null?void 0:a.text("host.offline"))!=null?d:""))});this.line={hass:t,session:n,desk:o,moves:i},n.open()}introduce(){var o;if(!((o=this.line)!=null&&o.session.connected))return;let{hass:t,session:s}=this.line;this.linkedToken&&Je(t,this.linkedToken),this.linkedToken=void 0;let[n,i]=[xt(t),H("language")];n?s.send({type:"rejoin",token:n,language:i}):i&&s.send({type:"language",language:i})}received(t,s){var n;if(s.type==="seat")Je(t,s.token);else if(s.type==="error"&&s.code==="unknown_token")Je(t,null);else if(s.type==="error")this.notice.say(s.message);else if(s.type==="view"){let[i,o]=[(n=this.lastView)==null?void 0:n.table,Vs(s,this.lastView)],r=i&&$(i)&&$(s.table);(i==null?void 0:i.phase)!==s.table.phase&&!r&&(this.sheet=void 0),o&&this.turnTo(o),this.lastView=s}}};he.properties={narrow:{type:Boolean}},he.styles=[Qs,Be,$s];Y("werewolf-panel",he);})();
