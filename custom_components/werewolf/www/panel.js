/*! Werewolf for Home Assistant, MIT. Built from frontend/: do not edit.
Includes Lit (BSD-3-Clause, Google LLC), NoSleep.js (MIT, Rich Tibbett), icons from game-icons.net
(CC BY 3.0) and Cinzel (SIL OFL 1.1, The Cinzel Project Authors). See LICENSES.txt. */
"use strict";(()=>{var Si=Object.create;var Cr=Object.defineProperty;var Ei=Object.getOwnPropertyDescriptor;var Ci=Object.getOwnPropertyNames;var Mi=Object.getPrototypeOf,zi=Object.prototype.hasOwnProperty;var Mr=(s,e)=>()=>{try{return e||s((e={exports:{}}).exports,e),e.exports}catch(t){throw e=0,t}};var Ti=(s,e,t,r)=>{if(e&&typeof e=="object"||typeof e=="function")for(let n of Ci(e))!zi.call(s,n)&&n!==t&&Cr(s,n,{get:()=>e[n],enumerable:!(r=Ei(e,n))||r.enumerable});return s};var Bi=(s,e,t)=>(t=s!=null?Si(Mi(s)):{},Ti(e||!s||!s.__esModule?Cr(t,"default",{value:s,enumerable:!0}):t,s));var Jn=Mr((oc,Zn)=>{Zn.exports={webm:"data:video/webm;base64,GkXfowEAAAAAAAAfQoaBAUL3gQFC8oEEQvOBCEKChHdlYm1Ch4EEQoWBAhhTgGcBAAAAAAAVkhFNm3RALE27i1OrhBVJqWZTrIHfTbuMU6uEFlSua1OsggEwTbuMU6uEHFO7a1OsghV17AEAAAAAAACkAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAVSalmAQAAAAAAAEUq17GDD0JATYCNTGF2ZjU1LjMzLjEwMFdBjUxhdmY1NS4zMy4xMDBzpJBlrrXf3DCDVB8KcgbMpcr+RImIQJBgAAAAAAAWVK5rAQAAAAAAD++uAQAAAAAAADLXgQFzxYEBnIEAIrWcg3VuZIaFVl9WUDiDgQEj44OEAmJaAOABAAAAAAAABrCBsLqBkK4BAAAAAAAPq9eBAnPFgQKcgQAitZyDdW5khohBX1ZPUkJJU4OBAuEBAAAAAAAAEZ+BArWIQOdwAAAAAABiZIEgY6JPbwIeVgF2b3JiaXMAAAAAAoC7AAAAAAAAgLUBAAAAAAC4AQN2b3JiaXMtAAAAWGlwaC5PcmcgbGliVm9yYmlzIEkgMjAxMDExMDEgKFNjaGF1ZmVudWdnZXQpAQAAABUAAABlbmNvZGVyPUxhdmM1NS41Mi4xMDIBBXZvcmJpcyVCQ1YBAEAAACRzGCpGpXMWhBAaQlAZ4xxCzmvsGUJMEYIcMkxbyyVzkCGkoEKIWyiB0JBVAABAAACHQXgUhIpBCCGEJT1YkoMnPQghhIg5eBSEaUEIIYQQQgghhBBCCCGERTlokoMnQQgdhOMwOAyD5Tj4HIRFOVgQgydB6CCED0K4moOsOQghhCQ1SFCDBjnoHITCLCiKgsQwuBaEBDUojILkMMjUgwtCiJqDSTX4GoRnQXgWhGlBCCGEJEFIkIMGQcgYhEZBWJKDBjm4FITLQagahCo5CB+EIDRkFQCQAACgoiiKoigKEBqyCgDIAAAQQFEUx3EcyZEcybEcCwgNWQUAAAEACAAAoEiKpEiO5EiSJFmSJVmSJVmS5omqLMuyLMuyLMsyEBqyCgBIAABQUQxFcRQHCA1ZBQBkAAAIoDiKpViKpWiK54iOCISGrAIAgAAABAAAEDRDUzxHlETPVFXXtm3btm3btm3btm3btm1blmUZCA1ZBQBAAAAQ0mlmqQaIMAMZBkJDVgEACAAAgBGKMMSA0JBVAABAAACAGEoOogmtOd+c46BZDppKsTkdnEi1eZKbirk555xzzsnmnDHOOeecopxZDJoJrTnnnMSgWQqaCa0555wnsXnQmiqtOeeccc7pYJwRxjnnnCateZCajbU555wFrWmOmkuxOeecSLl5UptLtTnnnHPOOeecc84555zqxekcnBPOOeecqL25lpvQxTnnnE/G6d6cEM4555xzzjnnnHPOOeecIDRkFQAABABAEIaNYdwpCNLnaCBGEWIaMulB9+gwCRqDnELq0ehopJQ6CCWVcVJKJwgNWQUAAAIAQAghhRRSSCGFFFJIIYUUYoghhhhyyimnoIJKKqmooowyyyyzzDLLLLPMOuyssw47DDHEEEMrrcRSU2011lhr7jnnmoO0VlprrbVSSimllFIKQkNWAQAgAAAEQgYZZJBRSCGFFGKIKaeccgoqqIDQkFUAACAAgAAAAABP8hzRER3RER3RER3RER3R8RzPESVREiVREi3TMjXTU0VVdWXXlnVZt31b2IVd933d933d+HVhWJZlWZZlWZZlWZZlWZZlWZYgNGQVAAACAAAghBBCSCGFFFJIKcYYc8w56CSUEAgNWQUAAAIACAAAAHAUR3EcyZEcSbIkS9IkzdIsT/M0TxM9URRF0zRV0RVdUTdtUTZl0zVdUzZdVVZtV5ZtW7Z125dl2/d93/d93/d93/d93/d9XQdCQ1YBABIAADqSIymSIimS4ziOJElAaMgqAEAGAEAAAIriKI7jOJIkSZIlaZJneZaomZrpmZ4qqkBoyCoAABAAQAAAAAAAAIqmeIqpeIqoeI7oiJJomZaoqZoryqbsuq7ruq7ruq7ruq7ruq7ruq7ruq7ruq7ruq7ruq7ruq7ruq4LhIasAgAkAAB0JEdyJEdSJEVSJEdygNCQVQCADACAAAAcwzEkRXIsy9I0T/M0TxM90RM901NFV3SB0JBVAAAgAIAAAAAAAAAMybAUy9EcTRIl1VItVVMt1VJF1VNVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVN0zRNEwgNWQkAkAEAkBBTLS3GmgmLJGLSaqugYwxS7KWxSCpntbfKMYUYtV4ah5RREHupJGOKQcwtpNApJq3WVEKFFKSYYyoVUg5SIDRkhQAQmgHgcBxAsixAsiwAAAAAAAAAkDQN0DwPsDQPAAAAAAAAACRNAyxPAzTPAwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABA0jRA8zxA8zwAAAAAAAAA0DwP8DwR8EQRAAAAAAAAACzPAzTRAzxRBAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABA0jRA8zxA8zwAAAAAAAAAsDwP8EQR0DwRAAAAAAAAACzPAzxRBDzRAwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAEOAAABBgIRQasiIAiBMAcEgSJAmSBM0DSJYFTYOmwTQBkmVB06BpME0AAAAAAAAAAAAAJE2DpkHTIIoASdOgadA0iCIAAAAAAAAAAAAAkqZB06BpEEWApGnQNGgaRBEAAAAAAAAAAAAAzzQhihBFmCbAM02IIkQRpgkAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAGHAAAAgwoQwUGrIiAIgTAHA4imUBAIDjOJYFAACO41gWAABYliWKAABgWZooAgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIAAAYcAAACDChDBQashIAiAIAcCiKZQHHsSzgOJYFJMmyAJYF0DyApgFEEQAIAAAocAAACLBBU2JxgEJDVgIAUQAABsWxLE0TRZKkaZoniiRJ0zxPFGma53meacLzPM80IYqiaJoQRVE0TZimaaoqME1VFQAAUOAAABBgg6bE4gCFhqwEAEICAByKYlma5nmeJ4qmqZokSdM8TxRF0TRNU1VJkqZ5niiKommapqqyLE3zPFEURdNUVVWFpnmeKIqiaaqq6sLzPE8URdE0VdV14XmeJ4qiaJqq6roQRVE0TdNUTVV1XSCKpmmaqqqqrgtETxRNU1Vd13WB54miaaqqq7ouEE3TVFVVdV1ZBpimaaqq68oyQFVV1XVdV5YBqqqqruu6sgxQVdd1XVmWZQCu67qyLMsCAAAOHAAAAoygk4wqi7DRhAsPQKEhKwKAKAAAwBimFFPKMCYhpBAaxiSEFEImJaXSUqogpFJSKRWEVEoqJaOUUmopVRBSKamUCkIqJZVSAADYgQMA2IGFUGjISgAgDwCAMEYpxhhzTiKkFGPOOScRUoox55yTSjHmnHPOSSkZc8w556SUzjnnnHNSSuacc845KaVzzjnnnJRSSuecc05KKSWEzkEnpZTSOeecEwAAVOAAABBgo8jmBCNBhYasBABSAQAMjmNZmuZ5omialiRpmud5niiapiZJmuZ5nieKqsnzPE8URdE0VZXneZ4oiqJpqirXFUXTNE1VVV2yLIqmaZqq6rowTdNUVdd1XZimaaqq67oubFtVVdV1ZRm2raqq6rqyDFzXdWXZloEsu67s2rIAAPAEBwCgAhtWRzgpGgssNGQlAJABAEAYg5BCCCFlEEIKIYSUUggJAAAYcAAACDChDBQashIASAUAAIyx1lprrbXWQGettdZaa62AzFprrbXWWmuttdZaa6211lJrrbXWWmuttdZaa6211lprrbXWWmuttdZaa6211lprrbXWWmuttdZaa6211lprrbXWWmstpZRSSimllFJKKaWUUkoppZRSSgUA+lU4APg/2LA6wknRWGChISsBgHAAAMAYpRhzDEIppVQIMeacdFRai7FCiDHnJKTUWmzFc85BKCGV1mIsnnMOQikpxVZjUSmEUlJKLbZYi0qho5JSSq3VWIwxqaTWWoutxmKMSSm01FqLMRYjbE2ptdhqq7EYY2sqLbQYY4zFCF9kbC2m2moNxggjWywt1VprMMYY3VuLpbaaizE++NpSLDHWXAAAd4MDAESCjTOsJJ0VjgYXGrISAAgJACAQUooxxhhzzjnnpFKMOeaccw5CCKFUijHGnHMOQgghlIwx5pxzEEIIIYRSSsaccxBCCCGEkFLqnHMQQgghhBBKKZ1zDkIIIYQQQimlgxBCCCGEEEoopaQUQgghhBBCCKmklEIIIYRSQighlZRSCCGEEEIpJaSUUgohhFJCCKGElFJKKYUQQgillJJSSimlEkoJJYQSUikppRRKCCGUUkpKKaVUSgmhhBJKKSWllFJKIYQQSikFAAAcOAAABBhBJxlVFmGjCRcegEJDVgIAZAAAkKKUUiktRYIipRikGEtGFXNQWoqocgxSzalSziDmJJaIMYSUk1Qy5hRCDELqHHVMKQYtlRhCxhik2HJLoXMOAAAAQQCAgJAAAAMEBTMAwOAA4XMQdAIERxsAgCBEZohEw0JweFAJEBFTAUBigkIuAFRYXKRdXECXAS7o4q4DIQQhCEEsDqCABByccMMTb3jCDU7QKSp1IAAAAAAADADwAACQXAAREdHMYWRobHB0eHyAhIiMkAgAAAAAABcAfAAAJCVAREQ0cxgZGhscHR4fICEiIyQBAIAAAgAAAAAggAAEBAQAAAAAAAIAAAAEBB9DtnUBAAAAAAAEPueBAKOFggAAgACjzoEAA4BwBwCdASqwAJAAAEcIhYWIhYSIAgIABhwJ7kPfbJyHvtk5D32ych77ZOQ99snIe+2TkPfbJyHvtk5D32ych77ZOQ99YAD+/6tQgKOFggADgAqjhYIAD4AOo4WCACSADqOZgQArADECAAEQEAAYABhYL/QACIBDmAYAAKOFggA6gA6jhYIAT4AOo5mBAFMAMQIAARAQABgAGFgv9AAIgEOYBgAAo4WCAGSADqOFggB6gA6jmYEAewAxAgABEBAAGAAYWC/0AAiAQ5gGAACjhYIAj4AOo5mBAKMAMQIAARAQABgAGFgv9AAIgEOYBgAAo4WCAKSADqOFggC6gA6jmYEAywAxAgABEBAAGAAYWC/0AAiAQ5gGAACjhYIAz4AOo4WCAOSADqOZgQDzADECAAEQEAAYABhYL/QACIBDmAYAAKOFggD6gA6jhYIBD4AOo5iBARsAEQIAARAQFGAAYWC/0AAiAQ5gGACjhYIBJIAOo4WCATqADqOZgQFDADECAAEQEAAYABhYL/QACIBDmAYAAKOFggFPgA6jhYIBZIAOo5mBAWsAMQIAARAQABgAGFgv9AAIgEOYBgAAo4WCAXqADqOFggGPgA6jmYEBkwAxAgABEBAAGAAYWC/0AAiAQ5gGAACjhYIBpIAOo4WCAbqADqOZgQG7ADECAAEQEAAYABhYL/QACIBDmAYAAKOFggHPgA6jmYEB4wAxAgABEBAAGAAYWC/0AAiAQ5gGAACjhYIB5IAOo4WCAfqADqOZgQILADECAAEQEAAYABhYL/QACIBDmAYAAKOFggIPgA6jhYICJIAOo5mBAjMAMQIAARAQABgAGFgv9AAIgEOYBgAAo4WCAjqADqOFggJPgA6jmYECWwAxAgABEBAAGAAYWC/0AAiAQ5gGAACjhYICZIAOo4WCAnqADqOZgQKDADECAAEQEAAYABhYL/QACIBDmAYAAKOFggKPgA6jhYICpIAOo5mBAqsAMQIAARAQABgAGFgv9AAIgEOYBgAAo4WCArqADqOFggLPgA6jmIEC0wARAgABEBAUYABhYL/QACIBDmAYAKOFggLkgA6jhYIC+oAOo5mBAvsAMQIAARAQABgAGFgv9AAIgEOYBgAAo4WCAw+ADqOZgQMjADECAAEQEAAYABhYL/QACIBDmAYAAKOFggMkgA6jhYIDOoAOo5mBA0sAMQIAARAQABgAGFgv9AAIgEOYBgAAo4WCA0+ADqOFggNkgA6jmYEDcwAxAgABEBAAGAAYWC/0AAiAQ5gGAACjhYIDeoAOo4WCA4+ADqOZgQObADECAAEQEAAYABhYL/QACIBDmAYAAKOFggOkgA6jhYIDuoAOo5mBA8MAMQIAARAQABgAGFgv9AAIgEOYBgAAo4WCA8+ADqOFggPkgA6jhYID+oAOo4WCBA+ADhxTu2sBAAAAAAAAEbuPs4EDt4r3gQHxghEr8IEK",mp4:"data:video/mp4;base64,AAAAHGZ0eXBNNFYgAAACAGlzb21pc28yYXZjMQAAAAhmcmVlAAAGF21kYXTeBAAAbGliZmFhYyAxLjI4AABCAJMgBDIARwAAArEGBf//rdxF6b3m2Ui3lizYINkj7u94MjY0IC0gY29yZSAxNDIgcjIgOTU2YzhkOCAtIEguMjY0L01QRUctNCBBVkMgY29kZWMgLSBDb3B5bGVmdCAyMDAzLTIwMTQgLSBodHRwOi8vd3d3LnZpZGVvbGFuLm9yZy94MjY0Lmh0bWwgLSBvcHRpb25zOiBjYWJhYz0wIHJlZj0zIGRlYmxvY2s9MTowOjAgYW5hbHlzZT0weDE6MHgxMTEgbWU9aGV4IHN1Ym1lPTcgcHN5PTEgcHN5X3JkPTEuMDA6MC4wMCBtaXhlZF9yZWY9MSBtZV9yYW5nZT0xNiBjaHJvbWFfbWU9MSB0cmVsbGlzPTEgOHg4ZGN0PTAgY3FtPTAgZGVhZHpvbmU9MjEsMTEgZmFzdF9wc2tpcD0xIGNocm9tYV9xcF9vZmZzZXQ9LTIgdGhyZWFkcz02IGxvb2thaGVhZF90aHJlYWRzPTEgc2xpY2VkX3RocmVhZHM9MCBucj0wIGRlY2ltYXRlPTEgaW50ZXJsYWNlZD0wIGJsdXJheV9jb21wYXQ9MCBjb25zdHJhaW5lZF9pbnRyYT0wIGJmcmFtZXM9MCB3ZWlnaHRwPTAga2V5aW50PTI1MCBrZXlpbnRfbWluPTI1IHNjZW5lY3V0PTQwIGludHJhX3JlZnJlc2g9MCByY19sb29rYWhlYWQ9NDAgcmM9Y3JmIG1idHJlZT0xIGNyZj0yMy4wIHFjb21wPTAuNjAgcXBtaW49MCBxcG1heD02OSBxcHN0ZXA9NCB2YnZfbWF4cmF0ZT03NjggdmJ2X2J1ZnNpemU9MzAwMCBjcmZfbWF4PTAuMCBuYWxfaHJkPW5vbmUgZmlsbGVyPTAgaXBfcmF0aW89MS40MCBhcT0xOjEuMDAAgAAAAFZliIQL8mKAAKvMnJycnJycnJycnXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXiEASZACGQAjgCEASZACGQAjgAAAAAdBmjgX4GSAIQBJkAIZACOAAAAAB0GaVAX4GSAhAEmQAhkAI4AhAEmQAhkAI4AAAAAGQZpgL8DJIQBJkAIZACOAIQBJkAIZACOAAAAABkGagC/AySEASZACGQAjgAAAAAZBmqAvwMkhAEmQAhkAI4AhAEmQAhkAI4AAAAAGQZrAL8DJIQBJkAIZACOAAAAABkGa4C/AySEASZACGQAjgCEASZACGQAjgAAAAAZBmwAvwMkhAEmQAhkAI4AAAAAGQZsgL8DJIQBJkAIZACOAIQBJkAIZACOAAAAABkGbQC/AySEASZACGQAjgCEASZACGQAjgAAAAAZBm2AvwMkhAEmQAhkAI4AAAAAGQZuAL8DJIQBJkAIZACOAIQBJkAIZACOAAAAABkGboC/AySEASZACGQAjgAAAAAZBm8AvwMkhAEmQAhkAI4AhAEmQAhkAI4AAAAAGQZvgL8DJIQBJkAIZACOAAAAABkGaAC/AySEASZACGQAjgCEASZACGQAjgAAAAAZBmiAvwMkhAEmQAhkAI4AhAEmQAhkAI4AAAAAGQZpAL8DJIQBJkAIZACOAAAAABkGaYC/AySEASZACGQAjgCEASZACGQAjgAAAAAZBmoAvwMkhAEmQAhkAI4AAAAAGQZqgL8DJIQBJkAIZACOAIQBJkAIZACOAAAAABkGawC/AySEASZACGQAjgAAAAAZBmuAvwMkhAEmQAhkAI4AhAEmQAhkAI4AAAAAGQZsAL8DJIQBJkAIZACOAAAAABkGbIC/AySEASZACGQAjgCEASZACGQAjgAAAAAZBm0AvwMkhAEmQAhkAI4AhAEmQAhkAI4AAAAAGQZtgL8DJIQBJkAIZACOAAAAABkGbgCvAySEASZACGQAjgCEASZACGQAjgAAAAAZBm6AnwMkhAEmQAhkAI4AhAEmQAhkAI4AhAEmQAhkAI4AhAEmQAhkAI4AAAAhubW9vdgAAAGxtdmhkAAAAAAAAAAAAAAAAAAAD6AAABDcAAQAAAQAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAwAAAzB0cmFrAAAAXHRraGQAAAADAAAAAAAAAAAAAAABAAAAAAAAA+kAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAABAAAAAALAAAACQAAAAAAAkZWR0cwAAABxlbHN0AAAAAAAAAAEAAAPpAAAAAAABAAAAAAKobWRpYQAAACBtZGhkAAAAAAAAAAAAAAAAAAB1MAAAdU5VxAAAAAAALWhkbHIAAAAAAAAAAHZpZGUAAAAAAAAAAAAAAABWaWRlb0hhbmRsZXIAAAACU21pbmYAAAAUdm1oZAAAAAEAAAAAAAAAAAAAACRkaW5mAAAAHGRyZWYAAAAAAAAAAQAAAAx1cmwgAAAAAQAAAhNzdGJsAAAAr3N0c2QAAAAAAAAAAQAAAJ9hdmMxAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAALAAkABIAAAASAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAGP//AAAALWF2Y0MBQsAN/+EAFWdCwA3ZAsTsBEAAAPpAADqYA8UKkgEABWjLg8sgAAAAHHV1aWRraEDyXyRPxbo5pRvPAyPzAAAAAAAAABhzdHRzAAAAAAAAAAEAAAAeAAAD6QAAABRzdHNzAAAAAAAAAAEAAAABAAAAHHN0c2MAAAAAAAAAAQAAAAEAAAABAAAAAQAAAIxzdHN6AAAAAAAAAAAAAAAeAAADDwAAAAsAAAALAAAACgAAAAoAAAAKAAAACgAAAAoAAAAKAAAACgAAAAoAAAAKAAAACgAAAAoAAAAKAAAACgAAAAoAAAAKAAAACgAAAAoAAAAKAAAACgAAAAoAAAAKAAAACgAAAAoAAAAKAAAACgAAAAoAAAAKAAAAiHN0Y28AAAAAAAAAHgAAAEYAAANnAAADewAAA5gAAAO0AAADxwAAA+MAAAP2AAAEEgAABCUAAARBAAAEXQAABHAAAASMAAAEnwAABLsAAATOAAAE6gAABQYAAAUZAAAFNQAABUgAAAVkAAAFdwAABZMAAAWmAAAFwgAABd4AAAXxAAAGDQAABGh0cmFrAAAAXHRraGQAAAADAAAAAAAAAAAAAAACAAAAAAAABDcAAAAAAAAAAAAAAAEBAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAkZWR0cwAAABxlbHN0AAAAAAAAAAEAAAQkAAADcAABAAAAAAPgbWRpYQAAACBtZGhkAAAAAAAAAAAAAAAAAAC7gAAAykBVxAAAAAAALWhkbHIAAAAAAAAAAHNvdW4AAAAAAAAAAAAAAABTb3VuZEhhbmRsZXIAAAADi21pbmYAAAAQc21oZAAAAAAAAAAAAAAAJGRpbmYAAAAcZHJlZgAAAAAAAAABAAAADHVybCAAAAABAAADT3N0YmwAAABnc3RzZAAAAAAAAAABAAAAV21wNGEAAAAAAAAAAQAAAAAAAAAAAAIAEAAAAAC7gAAAAAAAM2VzZHMAAAAAA4CAgCIAAgAEgICAFEAVBbjYAAu4AAAADcoFgICAAhGQBoCAgAECAAAAIHN0dHMAAAAAAAAAAgAAADIAAAQAAAAAAQAAAkAAAAFUc3RzYwAAAAAAAAAbAAAAAQAAAAEAAAABAAAAAgAAAAIAAAABAAAAAwAAAAEAAAABAAAABAAAAAIAAAABAAAABgAAAAEAAAABAAAABwAAAAIAAAABAAAACAAAAAEAAAABAAAACQAAAAIAAAABAAAACgAAAAEAAAABAAAACwAAAAIAAAABAAAADQAAAAEAAAABAAAADgAAAAIAAAABAAAADwAAAAEAAAABAAAAEAAAAAIAAAABAAAAEQAAAAEAAAABAAAAEgAAAAIAAAABAAAAFAAAAAEAAAABAAAAFQAAAAIAAAABAAAAFgAAAAEAAAABAAAAFwAAAAIAAAABAAAAGAAAAAEAAAABAAAAGQAAAAIAAAABAAAAGgAAAAEAAAABAAAAGwAAAAIAAAABAAAAHQAAAAEAAAABAAAAHgAAAAIAAAABAAAAHwAAAAQAAAABAAAA4HN0c3oAAAAAAAAAAAAAADMAAAAaAAAACQAAAAkAAAAJAAAACQAAAAkAAAAJAAAACQAAAAkAAAAJAAAACQAAAAkAAAAJAAAACQAAAAkAAAAJAAAACQAAAAkAAAAJAAAACQAAAAkAAAAJAAAACQAAAAkAAAAJAAAACQAAAAkAAAAJAAAACQAAAAkAAAAJAAAACQAAAAkAAAAJAAAACQAAAAkAAAAJAAAACQAAAAkAAAAJAAAACQAAAAkAAAAJAAAACQAAAAkAAAAJAAAACQAAAAkAAAAJAAAACQAAAAkAAACMc3RjbwAAAAAAAAAfAAAALAAAA1UAAANyAAADhgAAA6IAAAO+AAAD0QAAA+0AAAQAAAAEHAAABC8AAARLAAAEZwAABHoAAASWAAAEqQAABMUAAATYAAAE9AAABRAAAAUjAAAFPwAABVIAAAVuAAAFgQAABZ0AAAWwAAAFzAAABegAAAX7AAAGFwAAAGJ1ZHRhAAAAWm1ldGEAAAAAAAAAIWhkbHIAAAAAAAAAAG1kaXJhcHBsAAAAAAAAAAAAAAAALWlsc3QAAAAlqXRvbwAAAB1kYXRhAAAAAQAAAABMYXZmNTUuMzMuMTAw"}});var Kn=Mr((ic,Xn)=>{var{webm:$a,mp4:ya}=Jn(),sr=()=>typeof navigator<"u"&&parseFloat((""+(/CPU.*OS ([0-9_]{3,4})[0-9_]{0,1}|(CPU like).*AppleWebKit.*Mobile/i.exec(navigator.userAgent)||[0,""])[1]).replace("undefined","3_2").replace("_",".").replace("_",""))<10&&!window.MSStream,rr=()=>"wakeLock"in navigator,nr=class{constructor(){if(this.enabled=!1,rr()){this._wakeLock=null;let e=()=>{this._wakeLock!==null&&document.visibilityState==="visible"&&this.enable()};document.addEventListener("visibilitychange",e),document.addEventListener("fullscreenchange",e)}else sr()?this.noSleepTimer=null:(this.noSleepVideo=document.createElement("video"),this.noSleepVideo.setAttribute("title","No Sleep"),this.noSleepVideo.setAttribute("playsinline",""),this._addSourceToVideo(this.noSleepVideo,"webm",$a),this._addSourceToVideo(this.noSleepVideo,"mp4",ya),this.noSleepVideo.addEventListener("loadedmetadata",()=>{this.noSleepVideo.duration<=1?this.noSleepVideo.setAttribute("loop",""):this.noSleepVideo.addEventListener("timeupdate",()=>{this.noSleepVideo.currentTime>.5&&(this.noSleepVideo.currentTime=Math.random())})}))}_addSourceToVideo(e,t,r){var n=document.createElement("source");n.src=r,n.type=`video/${t}`,e.appendChild(n)}get isEnabled(){return this.enabled}enable(){return rr()?navigator.wakeLock.request("screen").then(e=>{this._wakeLock=e,this.enabled=!0,console.log("Wake Lock active."),this._wakeLock.addEventListener("release",()=>{console.log("Wake Lock released.")})}).catch(e=>{throw this.enabled=!1,console.error(`${e.name}, ${e.message}`),e}):sr()?(this.disable(),console.warn(`
        NoSleep enabled for older iOS devices. This can interrupt
        active or long-running network requests from completing successfully.
        See https://github.com/richtr/NoSleep.js/issues/15 for more details.
      `),this.noSleepTimer=window.setInterval(()=>{document.hidden||(window.location.href=window.location.href.split("#")[0],window.setTimeout(window.stop,0))},15e3),this.enabled=!0,Promise.resolve()):this.noSleepVideo.play().then(t=>(this.enabled=!0,t)).catch(t=>{throw this.enabled=!1,t})}disable(){rr()?(this._wakeLock&&this._wakeLock.release(),this._wakeLock=null):sr()?this.noSleepTimer&&(console.warn(`
          NoSleep now disabled for older iOS devices.
        `),window.clearInterval(this.noSleepTimer),this.noSleepTimer=null):this.noSleepVideo.pause(),this.enabled=!1}};Xn.exports=nr});var ct=globalThis,At=ct.ShadowRoot&&(ct.ShadyCSS===void 0||ct.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,Es=Symbol(),zr=new WeakMap,Pe=class{constructor(e,t,r){if(this._$cssResult$=!0,r!==Es)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=e,this.t=t}get styleSheet(){let e=this.o,t=this.t;if(At&&e===void 0){let r=t!==void 0&&t.length===1;r&&(e=zr.get(t)),e===void 0&&((this.o=e=new CSSStyleSheet).replaceSync(this.cssText),r&&zr.set(t,e))}return e}toString(){return this.cssText}},dt=s=>new Pe(typeof s=="string"?s:s+"",void 0,Es),w=(s,...e)=>{let t=s.length===1?s[0]:e.reduce((r,n,o)=>r+(i=>{if(i._$cssResult$===!0)return i.cssText;if(typeof i=="number")return i;throw Error("Value passed to 'css' function must be a 'css' function result: "+i+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(n)+s[o+1],s[0]);return new Pe(t,s,Es)},Tr=(s,e)=>{if(At)s.adoptedStyleSheets=e.map(t=>t instanceof CSSStyleSheet?t:t.styleSheet);else for(let t of e){let r=document.createElement("style"),n=ct.litNonce;n!==void 0&&r.setAttribute("nonce",n),r.textContent=t.cssText,s.appendChild(r)}},Cs=At?s=>s:s=>s instanceof CSSStyleSheet?(e=>{let t="";for(let r of e.cssRules)t+=r.cssText;return dt(t)})(s):s;var{is:qi,defineProperty:Hi,getOwnPropertyDescriptor:Ri,getOwnPropertyNames:Ii,getOwnPropertySymbols:Oi,getPrototypeOf:Li}=Object,re=globalThis,Br=re.trustedTypes,Vi=Br?Br.emptyScript:"",Ms=re.reactiveElementPolyfillSupport,We=(s,e)=>s,zs={toAttribute(s,e){switch(e){case Boolean:s=s?Vi:null;break;case Object:case Array:s=s==null?s:JSON.stringify(s)}return s},fromAttribute(s,e){let t=s;switch(e){case Boolean:t=s!==null;break;case Number:t=s===null?null:Number(s);break;case Object:case Array:try{t=JSON.parse(s)}catch{t=null}}return t}},Or=(s,e)=>!qi(s,e),qr={attribute:!0,type:String,converter:zs,reflect:!1,useDefault:!1,hasChanged:Or},Hr,Rr;(Hr=Symbol.metadata)!=null||(Symbol.metadata=Symbol("metadata")),(Rr=re.litPropertyMetadata)!=null||(re.litPropertyMetadata=new WeakMap);var K=class extends HTMLElement{static addInitializer(e){var t;this._$Ei(),((t=this.l)!=null?t:this.l=[]).push(e)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(e,t=qr){if(t.state&&(t.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(e)&&((t=Object.create(t)).wrapped=!0),this.elementProperties.set(e,t),!t.noAccessor){let r=Symbol(),n=this.getPropertyDescriptor(e,r,t);n!==void 0&&Hi(this.prototype,e,n)}}static getPropertyDescriptor(e,t,r){var i;let{get:n,set:o}=(i=Ri(this.prototype,e))!=null?i:{get(){return this[t]},set(a){this[t]=a}};return{get:n,set(a){let l=n==null?void 0:n.call(this);o==null||o.call(this,a),this.requestUpdate(e,l,r)},configurable:!0,enumerable:!0}}static getPropertyOptions(e){var t;return(t=this.elementProperties.get(e))!=null?t:qr}static _$Ei(){if(this.hasOwnProperty(We("elementProperties")))return;let e=Li(this);e.finalize(),e.l!==void 0&&(this.l=[...e.l]),this.elementProperties=new Map(e.elementProperties)}static finalize(){if(this.hasOwnProperty(We("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(We("properties"))){let t=this.properties,r=[...Ii(t),...Oi(t)];for(let n of r)this.createProperty(n,t[n])}let e=this[Symbol.metadata];if(e!==null){let t=litPropertyMetadata.get(e);if(t!==void 0)for(let[r,n]of t)this.elementProperties.set(r,n)}this._$Eh=new Map;for(let[t,r]of this.elementProperties){let n=this._$Eu(t,r);n!==void 0&&this._$Eh.set(n,t)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(e){let t=[];if(Array.isArray(e)){let r=new Set(e.flat(1/0).reverse());for(let n of r)t.unshift(Cs(n))}else e!==void 0&&t.push(Cs(e));return t}static _$Eu(e,t){let r=t.attribute;return r===!1?void 0:typeof r=="string"?r:typeof e=="string"?e.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){var e;this._$ES=new Promise(t=>this.enableUpdating=t),this._$AL=new Map,this._$E_(),this.requestUpdate(),(e=this.constructor.l)==null||e.forEach(t=>t(this))}addController(e){var t,r;((t=this._$EO)!=null?t:this._$EO=new Set).add(e),this.renderRoot!==void 0&&this.isConnected&&((r=e.hostConnected)==null||r.call(e))}removeController(e){var t;(t=this._$EO)==null||t.delete(e)}_$E_(){let e=new Map,t=this.constructor.elementProperties;for(let r of t.keys())this.hasOwnProperty(r)&&(e.set(r,this[r]),delete this[r]);e.size>0&&(this._$Ep=e)}createRenderRoot(){var t;let e=(t=this.shadowRoot)!=null?t:this.attachShadow(this.constructor.shadowRootOptions);return Tr(e,this.constructor.elementStyles),e}connectedCallback(){var e,t;(e=this.renderRoot)!=null||(this.renderRoot=this.createRenderRoot()),this.enableUpdating(!0),(t=this._$EO)==null||t.forEach(r=>{var n;return(n=r.hostConnected)==null?void 0:n.call(r)})}enableUpdating(e){}disconnectedCallback(){var e;(e=this._$EO)==null||e.forEach(t=>{var r;return(r=t.hostDisconnected)==null?void 0:r.call(t)})}attributeChangedCallback(e,t,r){this._$AK(e,r)}_$ET(e,t){var o;let r=this.constructor.elementProperties.get(e),n=this.constructor._$Eu(e,r);if(n!==void 0&&r.reflect===!0){let i=(((o=r.converter)==null?void 0:o.toAttribute)!==void 0?r.converter:zs).toAttribute(t,r.type);this._$Em=e,i==null?this.removeAttribute(n):this.setAttribute(n,i),this._$Em=null}}_$AK(e,t){var o,i,a;let r=this.constructor,n=r._$Eh.get(e);if(n!==void 0&&this._$Em!==n){let l=r.getPropertyOptions(n),A=typeof l.converter=="function"?{fromAttribute:l.converter}:((o=l.converter)==null?void 0:o.fromAttribute)!==void 0?l.converter:zs;this._$Em=n;let d=A.fromAttribute(t,l.type);this[n]=(a=d!=null?d:(i=this._$Ej)==null?void 0:i.get(n))!=null?a:d,this._$Em=null}}requestUpdate(e,t,r,n=!1,o){var i,a;if(e!==void 0){let l=this.constructor;if(n===!1&&(o=this[e]),r!=null||(r=l.getPropertyOptions(e)),!(((i=r.hasChanged)!=null?i:Or)(o,t)||r.useDefault&&r.reflect&&o===((a=this._$Ej)==null?void 0:a.get(e))&&!this.hasAttribute(l._$Eu(e,r))))return;this.C(e,t,r)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(e,t,{useDefault:r,reflect:n,wrapped:o},i){var a,l,A;r&&!((a=this._$Ej)!=null?a:this._$Ej=new Map).has(e)&&(this._$Ej.set(e,(l=i!=null?i:t)!=null?l:this[e]),o!==!0||i!==void 0)||(this._$AL.has(e)||(this.hasUpdated||r||(t=void 0),this._$AL.set(e,t)),n===!0&&this._$Em!==e&&((A=this._$Eq)!=null?A:this._$Eq=new Set).add(e))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(t){Promise.reject(t)}let e=this.scheduleUpdate();return e!=null&&await e,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){var r,n;if(!this.isUpdatePending)return;if(!this.hasUpdated){if((r=this.renderRoot)!=null||(this.renderRoot=this.createRenderRoot()),this._$Ep){for(let[i,a]of this._$Ep)this[i]=a;this._$Ep=void 0}let o=this.constructor.elementProperties;if(o.size>0)for(let[i,a]of o){let{wrapped:l}=a,A=this[i];l!==!0||this._$AL.has(i)||A===void 0||this.C(i,void 0,a,A)}}let e=!1,t=this._$AL;try{e=this.shouldUpdate(t),e?(this.willUpdate(t),(n=this._$EO)==null||n.forEach(o=>{var i;return(i=o.hostUpdate)==null?void 0:i.call(o)}),this.update(t)):this._$EM()}catch(o){throw e=!1,this._$EM(),o}e&&this._$AE(t)}willUpdate(e){}_$AE(e){var t;(t=this._$EO)==null||t.forEach(r=>{var n;return(n=r.hostUpdated)==null?void 0:n.call(r)}),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(e)),this.updated(e)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(e){return!0}update(e){this._$Eq&&(this._$Eq=this._$Eq.forEach(t=>this._$ET(t,this[t]))),this._$EM()}updated(e){}firstUpdated(e){}},Ir;K.elementStyles=[],K.shadowRootOptions={mode:"open"},K[We("elementProperties")]=new Map,K[We("finalized")]=new Map,Ms==null||Ms({ReactiveElement:K}),((Ir=re.reactiveElementVersions)!=null?Ir:re.reactiveElementVersions=[]).push("2.1.2");var Ne=globalThis,Lr=s=>s,pt=Ne.trustedTypes,Vr=pt?pt.createPolicy("lit-html",{createHTML:s=>s}):void 0,qs="$lit$",ee=`lit$${Math.random().toFixed(9).slice(2)}$`,Hs="?"+ee,Qi=`<${Hs}>`,de=document,Ye=()=>de.createComment(""),Ue=s=>s===null||typeof s!="object"&&typeof s!="function",Rs=Array.isArray,Nr=s=>Rs(s)||typeof(s==null?void 0:s[Symbol.iterator])=="function",Ts=`[ 	
\f\r]`,je=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Qr=/-->/g,Dr=/>/g,ce=RegExp(`>|${Ts}(?:([^\\s"'>=/]+)(${Ts}*=${Ts}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Fr=/'/g,Pr=/"/g,Yr=/^(?:script|style|textarea|title)$/i,Is=s=>(e,...t)=>({_$litType$:s,strings:e,values:t}),c=Is(1),Ur=Is(2),L1=Is(3),R=Symbol.for("lit-noChange"),S=Symbol.for("lit-nothing"),Wr=new WeakMap,Ae=de.createTreeWalker(de,129);function Gr(s,e){if(!Rs(s)||!s.hasOwnProperty("raw"))throw Error("invalid template strings array");return Vr!==void 0?Vr.createHTML(e):e}var Zr=(s,e)=>{let t=s.length-1,r=[],n,o=e===2?"<svg>":e===3?"<math>":"",i=je;for(let a=0;a<t;a++){let l=s[a],A,d,p=-1,m=0;for(;m<l.length&&(i.lastIndex=m,d=i.exec(l),d!==null);)m=i.lastIndex,i===je?d[1]==="!--"?i=Qr:d[1]!==void 0?i=Dr:d[2]!==void 0?(Yr.test(d[2])&&(n=RegExp("</"+d[2],"g")),i=ce):d[3]!==void 0&&(i=ce):i===ce?d[0]===">"?(i=n!=null?n:je,p=-1):d[1]===void 0?p=-2:(p=i.lastIndex-d[2].length,A=d[1],i=d[3]===void 0?ce:d[3]==='"'?Pr:Fr):i===Pr||i===Fr?i=ce:i===Qr||i===Dr?i=je:(i=ce,n=void 0);let h=i===ce&&s[a+1].startsWith("/>")?" ":"";o+=i===je?l+Qi:p>=0?(r.push(A),l.slice(0,p)+qs+l.slice(p)+ee+h):l+ee+(p===-2?a:h)}return[Gr(s,o+(s[t]||"<?>")+(e===2?"</svg>":e===3?"</math>":"")),r]},Ge=class s{constructor({strings:e,_$litType$:t},r){let n;this.parts=[];let o=0,i=0,a=e.length-1,l=this.parts,[A,d]=Zr(e,t);if(this.el=s.createElement(A,r),Ae.currentNode=this.el.content,t===2||t===3){let p=this.el.content.firstChild;p.replaceWith(...p.childNodes)}for(;(n=Ae.nextNode())!==null&&l.length<a;){if(n.nodeType===1){if(n.hasAttributes())for(let p of n.getAttributeNames())if(p.endsWith(qs)){let m=d[i++],h=n.getAttribute(p).split(ee),u=/([.?@])?(.*)/.exec(m);l.push({type:1,index:o,name:u[2],strings:h,ctor:u[1]==="."?ht:u[1]==="?"?ut:u[1]==="@"?gt:me}),n.removeAttribute(p)}else p.startsWith(ee)&&(l.push({type:6,index:o}),n.removeAttribute(p));if(Yr.test(n.tagName)){let p=n.textContent.split(ee),m=p.length-1;if(m>0){n.textContent=pt?pt.emptyScript:"";for(let h=0;h<m;h++)n.append(p[h],Ye()),Ae.nextNode(),l.push({type:2,index:++o});n.append(p[m],Ye())}}}else if(n.nodeType===8)if(n.data===Hs)l.push({type:2,index:o});else{let p=-1;for(;(p=n.data.indexOf(ee,p+1))!==-1;)l.push({type:7,index:o}),p+=ee.length-1}o++}}static createElement(e,t){let r=de.createElement("template");return r.innerHTML=e,r}};function pe(s,e,t=s,r){var i,a,l;if(e===R)return e;let n=r!==void 0?(i=t._$Co)==null?void 0:i[r]:t._$Cl,o=Ue(e)?void 0:e._$litDirective$;return(n==null?void 0:n.constructor)!==o&&((a=n==null?void 0:n._$AO)==null||a.call(n,!1),o===void 0?n=void 0:(n=new o(s),n._$AT(s,t,r)),r!==void 0?((l=t._$Co)!=null?l:t._$Co=[])[r]=n:t._$Cl=n),n!==void 0&&(e=pe(s,n._$AS(s,e.values),n,r)),e}var mt=class{constructor(e,t){this._$AV=[],this._$AN=void 0,this._$AD=e,this._$AM=t}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(e){var A;let{el:{content:t},parts:r}=this._$AD,n=((A=e==null?void 0:e.creationScope)!=null?A:de).importNode(t,!0);Ae.currentNode=n;let o=Ae.nextNode(),i=0,a=0,l=r[0];for(;l!==void 0;){if(i===l.index){let d;l.type===2?d=new we(o,o.nextSibling,this,e):l.type===1?d=new l.ctor(o,l.name,l.strings,this,e):l.type===6&&(d=new ft(o,this,e)),this._$AV.push(d),l=r[++a]}i!==(l==null?void 0:l.index)&&(o=Ae.nextNode(),i++)}return Ae.currentNode=de,n}p(e){let t=0;for(let r of this._$AV)r!==void 0&&(r.strings!==void 0?(r._$AI(e,r,t),t+=r.strings.length-2):r._$AI(e[t])),t++}},we=class s{get _$AU(){var e,t;return(t=(e=this._$AM)==null?void 0:e._$AU)!=null?t:this._$Cv}constructor(e,t,r,n){var o;this.type=2,this._$AH=S,this._$AN=void 0,this._$AA=e,this._$AB=t,this._$AM=r,this.options=n,this._$Cv=(o=n==null?void 0:n.isConnected)!=null?o:!0}get parentNode(){let e=this._$AA.parentNode,t=this._$AM;return t!==void 0&&(e==null?void 0:e.nodeType)===11&&(e=t.parentNode),e}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(e,t=this){e=pe(this,e,t),Ue(e)?e===S||e==null||e===""?(this._$AH!==S&&this._$AR(),this._$AH=S):e!==this._$AH&&e!==R&&this._(e):e._$litType$!==void 0?this.$(e):e.nodeType!==void 0?this.T(e):Nr(e)?this.k(e):this._(e)}O(e){return this._$AA.parentNode.insertBefore(e,this._$AB)}T(e){this._$AH!==e&&(this._$AR(),this._$AH=this.O(e))}_(e){this._$AH!==S&&Ue(this._$AH)?this._$AA.nextSibling.data=e:this.T(de.createTextNode(e)),this._$AH=e}$(e){var o;let{values:t,_$litType$:r}=e,n=typeof r=="number"?this._$AC(e):(r.el===void 0&&(r.el=Ge.createElement(Gr(r.h,r.h[0]),this.options)),r);if(((o=this._$AH)==null?void 0:o._$AD)===n)this._$AH.p(t);else{let i=new mt(n,this),a=i.u(this.options);i.p(t),this.T(a),this._$AH=i}}_$AC(e){let t=Wr.get(e.strings);return t===void 0&&Wr.set(e.strings,t=new Ge(e)),t}k(e){Rs(this._$AH)||(this._$AH=[],this._$AR());let t=this._$AH,r,n=0;for(let o of e)n===t.length?t.push(r=new s(this.O(Ye()),this.O(Ye()),this,this.options)):r=t[n],r._$AI(o),n++;n<t.length&&(this._$AR(r&&r._$AB.nextSibling,n),t.length=n)}_$AR(e=this._$AA.nextSibling,t){var r;for((r=this._$AP)==null?void 0:r.call(this,!1,!0,t);e!==this._$AB;){let n=Lr(e).nextSibling;Lr(e).remove(),e=n}}setConnected(e){var t;this._$AM===void 0&&(this._$Cv=e,(t=this._$AP)==null||t.call(this,e))}},me=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(e,t,r,n,o){this.type=1,this._$AH=S,this._$AN=void 0,this.element=e,this.name=t,this._$AM=n,this.options=o,r.length>2||r[0]!==""||r[1]!==""?(this._$AH=Array(r.length-1).fill(new String),this.strings=r):this._$AH=S}_$AI(e,t=this,r,n){let o=this.strings,i=!1;if(o===void 0)e=pe(this,e,t,0),i=!Ue(e)||e!==this._$AH&&e!==R,i&&(this._$AH=e);else{let a=e,l,A;for(e=o[0],l=0;l<o.length-1;l++)A=pe(this,a[r+l],t,l),A===R&&(A=this._$AH[l]),i||(i=!Ue(A)||A!==this._$AH[l]),A===S?e=S:e!==S&&(e+=(A!=null?A:"")+o[l+1]),this._$AH[l]=A}i&&!n&&this.j(e)}j(e){e===S?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,e!=null?e:"")}},ht=class extends me{constructor(){super(...arguments),this.type=3}j(e){this.element[this.name]=e===S?void 0:e}},ut=class extends me{constructor(){super(...arguments),this.type=4}j(e){this.element.toggleAttribute(this.name,!!e&&e!==S)}},gt=class extends me{constructor(e,t,r,n,o){super(e,t,r,n,o),this.type=5}_$AI(e,t=this){var i;if((e=(i=pe(this,e,t,0))!=null?i:S)===R)return;let r=this._$AH,n=e===S&&r!==S||e.capture!==r.capture||e.once!==r.once||e.passive!==r.passive,o=e!==S&&(r===S||n);n&&this.element.removeEventListener(this.name,this,r),o&&this.element.addEventListener(this.name,this,e),this._$AH=e}handleEvent(e){var t,r;typeof this._$AH=="function"?this._$AH.call((r=(t=this.options)==null?void 0:t.host)!=null?r:this.element,e):this._$AH.handleEvent(e)}},ft=class{constructor(e,t,r){this.element=e,this.type=6,this._$AN=void 0,this._$AM=t,this.options=r}get _$AU(){return this._$AM._$AU}_$AI(e){pe(this,e)}},Jr={M:qs,P:ee,A:Hs,C:1,L:Zr,R:mt,D:Nr,V:pe,I:we,H:me,N:ut,U:gt,B:ht,F:ft},Bs=Ne.litHtmlPolyfillSupport,jr;Bs==null||Bs(Ge,we),((jr=Ne.litHtmlVersions)!=null?jr:Ne.litHtmlVersions=[]).push("3.3.3");var Xr=(s,e,t)=>{var o,i;let r=(o=t==null?void 0:t.renderBefore)!=null?o:e,n=r._$litPart$;if(n===void 0){let a=(i=t==null?void 0:t.renderBefore)!=null?i:null;r._$litPart$=n=new we(e.insertBefore(Ye(),a),a,void 0,t!=null?t:{})}return n._$AI(s),n};var he=globalThis,D=class extends K{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){var t,r;let e=super.createRenderRoot();return(r=(t=this.renderOptions).renderBefore)!=null||(t.renderBefore=e.firstChild),e}update(e){let t=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(e),this._$Do=Xr(t,this.renderRoot,this.renderOptions)}connectedCallback(){var e;super.connectedCallback(),(e=this._$Do)==null||e.setConnected(!0)}disconnectedCallback(){var e;super.disconnectedCallback(),(e=this._$Do)==null||e.setConnected(!1)}render(){return R}},Kr;D._$litElement$=!0,D.finalized=!0,(Kr=he.litElementHydrateSupport)==null||Kr.call(he,{LitElement:D});var Os=he.litElementPolyfillSupport;Os==null||Os({LitElement:D});var en;((en=he.litElementVersions)!=null?en:he.litElementVersions=[]).push("4.2.2");var Ls=new Map;function G(s){var e;try{return Ls.has(s)?(e=Ls.get(s))!=null?e:null:localStorage.getItem(`werewolf-${s}`)}catch{return null}}function F(s,e){Ls.set(s,e);try{e===null?localStorage.removeItem(`werewolf-${s}`):localStorage.setItem(`werewolf-${s}`,e)}catch{}}var vt=["call_seconds","discussion_seconds","vote_seconds"],$e={werewolf:{roles:{seer:{side:"village",level:1,least:1,most:3},bodyguard:{side:"village",level:1,least:1,most:3},hunter:{side:"village",level:1,least:1,most:3},witch:{side:"village",level:2,least:1,most:1},elder:{side:"village",level:2,least:1,most:1},idiot:{side:"village",level:2,least:1,most:1},raven:{side:"village",level:2,least:1,most:1},cupid:{side:"village",level:2,least:1,most:1},tanner:{side:"alone",level:2,least:1,most:1},minion:{side:"wolves",level:2,least:1,most:1},white_wolf:{side:"alone",level:3,least:1,most:1},serial_killer:{side:"alone",level:3,least:1,most:1},piper:{side:"alone",level:3,least:1,most:1},apprentice_seer:{side:"village",level:2,least:1,most:1},bear_tamer:{side:"village",level:2,least:1,most:1},big_bad_wolf:{side:"wolves",level:2,least:1,most:1},cursed:{side:"village",level:3,least:1,most:3},fox:{side:"village",level:3,least:1,most:1},knight:{side:"village",level:2,least:1,most:1},little_girl:{side:"village",level:2,least:1,most:1},lycan:{side:"village",level:2,least:1,most:3},mason:{side:"village",level:1,least:2,most:3},scapegoat:{side:"village",level:2,least:1,most:1},sorcerer:{side:"wolves",level:2,least:1,most:1},thief:{side:"village",level:3,least:1,most:1},wild_child:{side:"village",level:3,least:1,most:1},wolf_father:{side:"wolves",level:3,least:1,most:1},wolf_hound:{side:"village",level:3,least:1,most:1}},own_sides:{village:"village",wolves:"wolves"}},mafia:{roles:{detective:{side:"town",level:1,least:1,most:3},doctor:{side:"town",level:1,least:1,most:3},godfather:{side:"mafia",level:2,least:1,most:1},mason:{side:"town",level:1,least:2,most:3},miller:{side:"town",level:2,least:1,most:1},vigilante:{side:"town",level:2,least:1,most:1}},own_sides:{village:"town",wolves:"mafia"}},single_night:{roles:{minion:{side:"wolves",level:2,least:1,most:1},mason:{side:"village",level:1,least:2,most:2},seer:{side:"village",level:1,least:1,most:1},robber:{side:"village",level:1,least:1,most:1},troublemaker:{side:"village",level:1,least:1,most:1},drunk:{side:"village",level:2,least:1,most:1},insomniac:{side:"village",level:1,least:1,most:1},hunter:{side:"village",level:1,least:1,most:1},tanner:{side:"alone",level:2,least:1,most:1}},own_sides:{village:"village",wolves:"wolves"}}},tn=["peek","take"],Vs={reveal:["none","side","role"],ballots:["open","live","secret"]},bt=["barn-owl","cat","rabbit-head","hedgehog","squirrel","duck","goose","pig","penguin","bull","donkey","deer","boar","badger","mouse","bat","butterfly","seagull","sparrow","hummingbird","dolphin","flamingo","sitting-dog","turtle"],Qs=["dusk","dawn","death","quiet_night","discussion","verdict"],sn=["dusk","night","dawn","death","win"],rn=["spooky","funny","gentle","noir"],Ds=["anvil","beer-stein","candle-light","cat","crown","domino-mask","hood","key","lantern-flame","quill-ink","rose","sickle"],nn=["wolves","piper","white_wolf","serial_killer","mafia"];var x=(s,e)=>{var t,r;return(r=(t=s.seats[(e!=null?e:0)-1])==null?void 0:t.name)!=null?r:""},I=({verb:s})=>tn.includes(s),on=({scene:s})=>s==="replay"||s==="cards",C=({me:s,also:e})=>s?[s,...e!=null?e:[]]:[],E=s=>!["idle","lobby","over"].includes(s.phase),B=(s,...e)=>s.open&&e.includes(s.needs.asks),Fs=s=>s.open&&s.needs.length!=="no_wait",ye=s=>[...new Set(s)].map(e=>[e,s.filter(t=>t===e).length]);var an=(s,e)=>(s==null?void 0:s.verb)===(e==null?void 0:e.verb)&&String(s==null?void 0:s.targets)===String(e==null?void 0:e.targets),wt=class{constructor(e,t){this.session=e;this.say=t;this.lost=new Map;this.missedNight=!1;this.pending=new Map;this.online=!1}of(e){return this.pending.get(e.seat)}make(e,t,r){var l;let n=(l=this.session.view)==null?void 0:l.table;if(!e.prompt||!n||an(this.of(e),{verb:t,targets:r}))return;let o=Math.floor(Math.random()*2**31),i={step:n.step,atNight:n.needs.dark},a={verb:t,targets:r,prompt:e.prompt.id,ref:o,sent:!1,...i};this.pending.set(e.seat,a),this.lost.delete(e.seat),this.online&&this.send(e.seat,a)}dropped(){this.online=!1;for(let e of this.pending.values())e.sent=!1}get keepsQuiet(){var t;return[...this.pending.values()].some(r=>r.sent&&r.atNight)&&!((t=this.session.view)!=null&&t.table.eyes_closed)}received(e){if(e.type==="error"&&this.refused(e.code),e.type!=="view"||!e.me)return;let{last:t}=this,{table:r}=e;r.phase==="lobby"&&this.lost.clear(),r.round!==(t==null?void 0:t.round)&&(this.missedNight=!1),!this.online&&(t!=null&&t.needs.dark)&&t.step!==r.step&&(this.missedNight=r.round===t.round),[this.online,this.last]=[!0,r];for(let n of C(e))this.review(e,n)}review({table:e},t){var n,o,i,a,l;let r=this.of(t);if(r)if(t.taken===r.ref)this.pending.delete(t.seat);else{if(r.sent)return;if([(n=t.prompt)==null?void 0:n.id,(o=t.guessing)==null?void 0:o.id,(i=t.predicting)==null?void 0:i.id].includes(r.prompt))this.send(t.seat,r);else if(e.step!==r.step||e.phase==="lobby"){this.lose(t.seat,r);let A=x(e,t.seat);r.atNight||this.say((l=(a=this.session.words)==null?void 0:a.text("screen.lost",{name:A}))!=null?l:"")}else an(t.choice,r)&&this.pending.delete(t.seat)}}refused(e){for(let[t,r]of this.pending)r.sent&&(e==="paused"?r.sent=!1:this.lose(t,r))}lose(e,t){this.pending.delete(e),this.lost.set(e,t)}send(e,t){let{prompt:r,verb:n,targets:o,ref:i}=t;t.sent=!0,this.session.send({type:"act",seat:e,prompt:r,verb:n,targets:o,ref:i})}};var ue='system-ui, Roboto, "Segoe UI", "Helvetica Neue", Arial, sans-serif',Ps=document.createElement("canvas").getContext("2d");function Ze(s){return Ps?(Ps.font=`600 100px ${ue}`,Ps.measureText(s).width/100):s.length}var Di=.55;function Ws(s,e){let t=Math.max(Di,Math.min(1,e/(s+.1)));return t<1?`width:${100/t}%;transform:scaleX(${t})`:""}var ln=(s,e)=>Ws(Math.max(...s.split(/[\s-]/).map(Ze))*1.05,e);var cn=w`
  :host {
    --back: #0b0d17;
    --tile: #191d33;
    --raised: #242a4a;
    --chosen: #43351a;
    --line: #3b4168;
    --field-line: #7d83ad;
    --veil: rgba(6, 7, 16, 0.8);
    --text: #f5f0e3;
    --soft: #b8bbd1;
    --gold: #f0c674;
    --good: #9fd8a8;
    --danger: #ffa396;
    --button: #f0c674;
    --on-button: #1a1405;
    --glow: rgba(240, 198, 116, 0.35);
    --picture-opacity: 1;

    --body-font: ${dt(ue)};
    --display-font: "Werewolf Cinzel", Georgia, serif;
    --size-tiny: calc(var(--unit, 1rem) * 0.75);
    --size-small: calc(var(--unit, 1rem) * 0.875);
    --size-body: var(--unit, 1rem);
    --size-large: calc(var(--unit, 1rem) * 1.25);
    --size-title: calc(var(--unit, 1rem) * 1.6);
    --size-display: calc(var(--unit, 1rem) * 2.4);
    --size-giant: calc(var(--unit, 1rem) * 4);

    --space-1: calc(var(--step, 16px) * 0.25);
    --space-2: calc(var(--step, 16px) * 0.5);
    --space-3: calc(var(--step, 16px) * 0.75);
    --space-4: var(--step, 16px);
    --space-6: calc(var(--step, 16px) * 1.5);
    --radius: calc(var(--step, 16px) * 0.75);
    --finger: 48px;

    --quick: 0.2s;
    --slow: 0.7s;
    --ease: cubic-bezier(0.2, 0.8, 0.2, 1);
  }
  /* At night every screen is as dim as can still be read, so that it lights no face. */
  .night {
    --back: #000;
    --tile: #050509;
    --raised: #08080e;
    --chosen: #0a0803;
    --line: #22222f;
    --field-line: #22222f;
    --veil: rgba(0, 0, 0, 0.9);
    --text: #8a8a9c;
    --soft: #7b7b8d;
    --gold: #94845f;
    --good: #94845f;
    --danger: #94845f;
    --button: #0a0803;
    --on-button: #94845f;
    --glow: transparent;
    --picture-opacity: 0.3;
  }
`;var Fi=w`
  * {
    box-sizing: border-box;
    -webkit-tap-highlight-color: transparent;
  }
  .surface {
    background: var(--back);
    color: var(--text);
    font: var(--size-body) / 1.35 var(--body-font);
    word-break: break-word;
  }
  h1,
  h2,
  h3,
  p,
  ol,
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  h1,
  h2,
  h3 {
    color: var(--gold);
    font: 700 var(--size-large) / 1.2 var(--display-font);
  }
  h1 {
    font-size: var(--size-title);
  }
  h3 {
    font-size: var(--size-body);
  }
  .emblem {
    flex: none;
    width: 1em;
    height: 1em;
  }
  .soft {
    color: var(--soft);
    font-size: var(--size-small);
  }
  .box {
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--tile);
  }
  @keyframes arrive {
    from {
      opacity: 0;
      transform: translateY(0.6em);
    }
  }
  @keyframes land {
    from {
      opacity: 0;
      transform: scale(1.8);
    }
  }
  @media (prefers-reduced-motion: reduce) {
    *,
    *::before,
    *::after {
      animation: none !important;
      transition-duration: 0s !important;
    }
  }
`,$t=[cn,Fi];var g=["M179.3 39c-24.6 38.7-36.6 100.7-10.9 146.9l-16.3 9.2a130 130 0 0 1-13.9-37.2 316 316 0 0 0-105-2.1c34 10.1 52.8 23.7 76.7 46.7-26.8 9.7-60.3 30.2-93 70.2 35.5-8.8 64.9-11.5 89.5-6.3-37 22.5-64 56.1-88.3 114.1C54 363.3 83 361.7 121 361.7a218 218 0 0 0-36.3 112.8c24.5-26 57.6-60.2 87.2-79q4.5 44.8 35.9 85.3a307 307 0 0 1 31.6-133.4c-18.8 9-32.4 18.1-49.9 29.3l18.7-83.7c-23.3 2.4-39 10-60.5 18.5l49.1-99.2 16.8 8.3-28.4 57.4a99 99 0 0 1 45.7-1.3l-13.6 61c65.3-36.2 148.3-45.9 226.7-50a435 435 0 0 0 18.8-34.8l-6.3-24.4-24.4 30.8-7.8-27.5-22.5 29.2-7.5-26.1-23.9 31.5-7.7-28.2-23.8 31.4 1.2-41.1 22.6-42.7 7.6 28.3 23.9-31.5 7.6 28.2 23.5-30 6.5 26.9 24.5-30.8 7.8 27.5 24.6-32 7.4-35.7c-55.5-3.7-106.3 4.8-154 9.8A179 179 0 0 0 220.2 128zm146.2 119.3c-4.5 14.2-13 18.3-24.7 20.6a51 51 0 0 1-34.4-30.2c20.4-3.8 42.4 3.4 59.1 9.6","M254.6 20.8a168.2 168.2 0 0 0-119 286.8 168 168 0 0 0 237.7-.3A167.9 167.9 0 0 0 254.6 20.8m-.2 18.4a149 149 0 0 1 74.3 20c-13.6-4-26.2-2.5-34.2 5.5-14.4 14.4-7.8 44.5 14.8 67 22.6 22.7 52.6 29.3 67 14.9 8.6-8.6 9.8-22.5 4.7-37.2a149 149 0 0 1-126.3 228.7 51 51 0 0 0 24.5-13.4c28.8-28.9 15.6-89-29.6-134.2S144.3 132 115.4 161a49 49 0 0 0-9.7 13.9A149 149 0 0 1 254.4 39.2m132.6 280-.6.7a187 187 0 0 1-264 .4l-.9-.9c-12 9.5-18.8 20.4-18.8 32 0 36.6 67.3 66.2 151.4 66.2s152-29.6 152-66.2c0-11.6-7-22.6-19.1-32.1m39.7 54.6c-22.2 32.3-91.2 56-172.6 56-81.2 0-150-23.5-172.4-55.6-12.7 11.3-19.8 24-19.8 37.5 0 47 85.6 85 192.1 85s193-38 193-85c0-13.6-7.3-26.5-20.3-37.9","M49 19.7v10.7C49 133.6 59.3 236.5 90.1 320 121 403.4 173 468 254.7 490.5l2.2.7 2.3-.5c89.7-19.2 142.3-84 171.2-168.4s35.4-188.6 35.4-291.9V19.7L455 21.2a1395 1395 0 0 1-395.5 0zM67.7 41Q162.6 54 257.5 53.8v184.5h174.8q-7.3 41.6-19.6 78c-27.4 79.9-73.8 137.3-155.2 155.5V238.3h-171C73.7 177.3 68.3 109.5 67.8 41","M89.6 18 78.8 28.9l27.6 333.6-83 93 33.2 33.2 90.2-80.5L483 433l.2.2.1-.2 10.6-10.6q-2.4-2.5-4.7-5.2c-21.3-25.5-25.4-63.2-35.5-109-8.3-38-21.2-81.1-53-125.1l-38.1 50.8c29 36.1 46 67.8 59.7 96.3 15 31.2 26.1 59 44.5 83.7l-301.5-22.4 172.2-154 64.4-85.9-41.5-41.5-86 64.3-151.6 169.7L98.2 45.3c24.6 18.3 52.4 29.4 83.6 44.4a473 473 0 0 1 96.3 59.7l50.8-38c-44-32-87-44.8-125-53.1-46-10-83.6-14.2-109.1-35.5Q92 20.5 89.6 18m317 .3a87.1 87.1 0 0 0-23 4 29 29 0 0 0-9.8 4.7 7 7 0 0 0-2.7 6.2l5 62.3a7 7 0 0 0 2 4.6l33.7 33.6a7 7 0 0 0 4.5 2l62.4 5.1a7 7 0 0 0 6.2-2.7c2.3-3 3.4-6 4.6-9.7a87 87 0 0 0 3.1-12.8q1.3-7 .9-13.7c-.3-4.4-1-9-4.8-12.8l-66-65.9c-3.7-3.8-8.3-4.5-12.7-4.8zm.1 14.4h2.3c2.4.2 3.7 1 3.7.8l65.7 65.7c-.2 0 .6 1.3.8 3.7.1 2.7-.1 6.5-.7 10.3a74 74 0 0 1-2.6 10.7c-.4 1.2-.6 1.2-1 2.2l-54.7-4.4-30-30-4.4-54.8 2.2-.9a74 74 0 0 1 18.7-3.3m-48 120.4-18.9 31.6-204.5 204.5-8.8-.7-1.2-14.5 201.9-202z","M254.7 18.3a236 236 0 0 0-224.4 309c38.3-12 76.7-21.2 115 0l86.7-23.6-21.7-11.5c-2.5-58.2-.8-90.5 9.8-123l-59.6 23.5c20.2-31 48.1-49.4 75.5-64.8-2-48.2-52.6-51.8-101-47.7L237.3 45l61 45c14.2-11.7 25-25.7 30.1-45 13 28.4 12 67.5-15.3 86 8.6 18.7.8 43-18.5 49.9l35.4 46.7 67.8 31 92-24.9A236 236 0 0 0 254.6 18.3m38.2 191.4c-20 11.5-30.9 32.7-23.8 62.3l28.2 14 72.3-19.6-49.5-22.7-2.2-1-1.4-1.9zM490.6 253l-168.1 45.6 41.6 20.6-42.6 80.6-15.6-2.1 16.7 56.6L274 407l18.5 62.5L220 399l14.8-11-52.5-7.2 73-64-106 28.7c-6.2 43.9-35.5 59.6-68.5 68 43.2 46.7 105 76 173.8 76 130.2 0 236-105 236-235.2z","M319 35.4c-27.3-.3-52.4 19.4-62 46-9.8-26.8-35.3-46.6-62.8-46a64 64 0 0 0-45 21.5c-11.5 12-18 27.8-24.4 43.8-15 22.5-35.1 39.3-64.2 45.9 7 6.3 14.6 9.7 22.7 11-14.2 7.9-33.6 12.2-61.3 10.8 20.5 26.3 52.6 35.3 86.3 34.5 60.7-2.3 91.4-33.3 109.4-64.8l16.2 9.2c-20.4 35.8-59.1 71.5-127.3 74.1v.7a82 82 0 0 0 3.7 21.7l-.2-.5 29.5 115 4.6-38.7c17 31.5 37.7 64.8 56.5 94l1.6-46.2c5.9 38.5 20.7 73.5 39.1 107 9.3 13.5 15.3 21.8 15.3 21.8s7-9.7 17.8-25.6l.2-.3c20.8-32.8 38.1-67.2 46.5-105.9l-1 37.4q14-22 28-45.6v28.5l40.6-104.2c9.9-21.6 16.5-40.5 17.7-54.3-65.7-8-111.2-41.9-132.3-78.9l16.2-9.2c19.7 34.5 66.5 68.9 138.3 71 15-.3 29.9-3.6 45.6-11.3q-22.1.2-38.5-3.4c23.3-5.2 43.5-16.8 56-38-102.5 21.3-90.3-61-127.1-99.5A64 64 0 0 0 319 35.4","M281.5 19.3c-25.2.2-60.4 33-86.1 69a143 143 0 0 1 11.5 10.9q14.1 15.2 26.1 34.6 17.3-27.1 35.8-46.9c19-20.3 39.1-34.4 60-38.7C316 30.9 300.5 20 281.5 19.3m62.8 45.4h-2.6c-18.1.3-38.7 12.1-59.8 34.6-21.1 22.4-42.3 55-61.7 94A953 953 0 0 0 149 398q8.1 15.7 20 30a92 92 0 0 1 32-51.8l11.2-8.4 3 13.6c1.7 7.3 7.8 21.2 15.5 34.2 5.8 9.7 12.6 19.2 18.6 25.9 13.8-16.2 20.9-44 28.2-62.4l4.5-11.1 9.4 7.3c10.4 8 19.5 19.7 26.8 31.8q5.6 9.4 9.3 18.4c12-15 20.4-33 27-51.2a743 743 0 0 1-14.4-36.1c-7-19.3-12.3-38.3-13.3-56.4a75 75 0 0 1 13.5-50.6c8-10.6 18.7-17.7 30.8-18 12.1-.1 24 6.2 35.4 17.3 18 17.6 36.4 48.3 55.5 94.4 1.3-54.7-3.2-113.5-17.4-161.2-9-30-21.8-55.5-38.6-72.8a81 81 0 0 0-61.7-26M139.3 83q-6.7 0-13.7 1.8C78 97.2 57.1 135.2 48.1 182.4c-4.1 21.4-5.4 44.3-5.3 66.7q2.3 0 4.6.3 2.6-9.2 5.7-17.5a74 74 0 0 1 19.5-31.3c8.8-7.5 21.5-10 34.1-5.5 26.8 9.6 40.1 35.8 45.2 66.2 2.5 14.8 3.3 31 2.8 47.7 14.3-44.7 31-86.8 49.4-123.7q9-18 18.3-34a215 215 0 0 0-28.6-39.8c-16-17-32.5-27.1-50.1-28.5zm232 148.3c-5.5 0-10.7 2.9-16.6 10.7l-3.1 4.8q10.8 14 21.3 30.7a41 41 0 0 1 12.4-2.6q-1.5-19-4.1-41-5.6-2.9-9.8-2.6M41.9 267c-12.8 0-23 10.2-23 23s10.2 23 23 23 23-10.2 23-23-10.2-23-23-23m345.8 25.7c-12.8 0-23 10.2-23 23s10.2 23 23 23 23-10.2 23-23-10.2-23-23-23m82.6 56.5c-12.8 0-23 10.1-23 23s10.2 23 23 23 23-10.2 23-23-10.2-23-23-23m-99.3 32.6c-8.7 24-20.6 48.8-41.5 68L317 461.1l-2.4-16.8c-1-6.2-5.4-17.5-11.8-28.2q-5.9-9.6-12.9-17.6c-6.2 19.2-14.6 45.8-34.6 62.4l-5.8 4.7-5.7-4.8c-10.3-8.6-20.1-22.1-28.5-36.2q-7.6-13-12.6-25a91 91 0 0 0-18.6 48.4l-1.3 19.5-14-13.6a187 187 0 0 1-40.1-57L117 445.8c-.3 5.8-.6 12.6-.3 18.5.3 6.1 2.3 11 2 10.6 4.1 4.7 20 11.3 42.3 14.5s50.5 4 80.2 2.9c59.3-2.5 124.7-13.7 159.1-29.2 5-2.2 13.9-16 .5-35.9z","M343.3 22.2c-57.3 0-61.2 36.2-91.1 54.9-97.4-34.6-119 144.4-82.4 252.9-15.4 32-30.7 75.9-43.8 135 56.9 30.6 119.2 38.6 182.3 9.8a782 782 0 0 0-22-95.4c25-12.6 59.6-14.5 86.5 14.4.2-28.6-19-41-40.5-42.2l-22-47.3c42.5-45 74.3-100.2 57.8-157-10.3-38.5 58.2-62.3 122.4-53.8-24.6-21.2-56-30.5-85.9-33.9-8.8-21.8-32.6-37.4-61.3-37.4m11 22a17.8 17.8 0 1 1 0 35.5 17.8 17.8 0 0 1 0-35.5m-58.1 274.2 16.3 35a59 59 0 0 0-29.3 15.6l-9.5-30.2a500 500 0 0 0 22.5-20.4","M18.2 23v26.6l55.4 54a113 113 0 0 1 15.3-15.4L22 22.9zm323 57.8c-33 .3-67.9 19-88.5 59l-8.3 16.2-8.3-16.2c-26-50.9-67.8-64.4-104.1-53.9s-67.4 46-68.1 100c-.8 57.7 34 92.4 73.3 130.8C172 350.6 210 387 223 442a671 671 0 0 1 81.7-86.7L227.2 280c-6.3-6-8.8-14.5-7.8-21.7 1.1-7.3 5-13.4 10-18 5-4.7 11.3-8 18.4-9a26 26 0 0 1 5.5 0c5.6.4 11.3 2.7 15.8 7l77.8 75.7h.1l1.3 1.4 3-2.8c43.5-41.4 74.9-79.6 75.7-133.8.8-58-30.7-89.1-68.3-96.4a87 87 0 0 0-14.3-1.5zm-90.1 168.9h-.9c-2.5.4-5.7 2-8 4.1s-4 5-4.3 7-.2 3.3 2.3 5.7l77.8 75.7c27 26.5 41.3 45 41 64.2-.2 9.6-5 18.2-12 24.8q-5.6 5-12.8 9.4c43.7 26 104.8 49 157 54.4-1-50.9-26.6-107.7-55.1-151q-1.8 3.8-4 7.3a37 37 0 0 1-21.1 17.3q-14.8 3.9-33.3-6.2a199 199 0 0 1-43.8-35.1l-.1-.1-77.8-75.6q-2.2-2.2-5-2","M254.1 398.3c16.7 0 30.3 18.6 30.3 41.4s-13.6 41.4-30.3 41.4-30.3-18.6-30.3-41.4 13.6-41.4 30.3-41.4m-27.5-5.4H177c-49.5-30.2-34-49.3 7.7-66l-4.2 32.2 21 2.3 9.8-69h85.4l9.8 69 21-2.3-4.2-32.2c41.7 16.7 57.2 35.8 7.7 66h-49.5c-8-7.1-17.6-11.2-27.5-11.2s-19.6 4-27.5 11.2m70.8-118.8h-86.6l-13.7-28c38-10.5 76-11.9 114 0zm-96.1-48q18.7-4.5 37.6-6l-5.3-25.3 17.7-3.3 4.2-33-68.2 3.6zm61-6.6 17.3-147.8 20.8 1 2.5 83.3 32.5-1.7 2.5 20.6-34.2 6.6 1.3 43.8a202 202 0 0 0-42.8-5.8M367 176.9l13-52.2-16.2-4-13 52.2zM279.3 50.1l55.4-4.2-1.3-16.7-55.4 4.3z","M254.1 18.6c-81.4 0-231.4 156-171.6 300.8 8 25.3 27.8 50.4 49.1 77.1 24.4 30.6 51.6 63.2 68.7 96.9h20.5c-18.1-39.8-48.5-75.9-74.6-108.6-27.4-34.3-48.7-65.2-48.7-87.9 0-9.1 2.2-18.1 5.5-26.3 23-61.4 114-119.7 148.5-135l3.6-2 3.9 1.3c60.9 20.9 129.3 66.7 154 135.7 4.1 11.7 5.9 18 5.6 27.3-.5 15.8-24.5 54.7-55 88.7-29.1 32.4-62.4 67.7-80 106.7h20.5c16.8-32.2 46.2-64 73.3-94.2 23.2-25.6 45.3-50 54.9-74.8 52.9-124-99.2-305.7-178.2-305.7m.8 135.5c-38.7 21.5-85.1 52.2-113.7 88.2 9.7 83 59 146.1 118.3 146.1s108.3-62.7 118.2-145.3c-28.9-42.1-78-72.9-122.8-89m-58.3 83h2.4q19.6.3 39.1 7.4c-16.8 40.6-59 42-78.1 0q18.3-7.2 36.6-7.4m124.9 0q19.5-.2 39.1 7.4c-19.2 42-61.3 40.6-78.2 0a118 118 0 0 1 39.1-7.4","M255.6 22A229.6 229.6 0 0 0 37.7 324.5c40.2-24.2 76-41.2 107.6-52-35.8 5.6-66.4 23.6-109.9 4 31.6-27.8 87.7-65.9 138.6-71.7 26.5-21.6 68-44 89.6-37.3 30.5-26.9 68-61 108.1-85.7a76 76 0 0 1 12.6 57.8c-80.4 20.2-61.7 149 13.5 67.5q9.5 19.3 9 41.4a731 731 0 0 1-101.9 88c.5 23.9-5.6 52.8-19 84.7-5.6 13.4-7.3 36.4 23 54a229.7 229.7 0 0 0-53.3-453m3.3 164.5a93 93 0 0 0-45.9 19c12.1-.1 25.6 2.8 37.5 6 6.2-6.6 10.3-18.4 8.4-25","M416.8 425a52 52 0 0 0-13.3 23l-79-79 45-45 79 79a52 52 0 0 0-23 13.4zm-209-202.2L121.4 125l97.6 86.3 90.8 80.2 15-15c-90.6-99.3-137.8-167.8-176.3-212 0 0-39.6 13.8-122.6-38.1 0 0 7 120.4 252 297l10-10zM363 304.9a14.4 14.4 0 0 0-20.4-20.4L285 342.1a14.4 14.4 0 0 0 20.4 20.4zm123 124.3a33.7 33.7 0 0 0-47.7 0l-8.7 8.6a33.7 33.7 0 0 0 0 47.7z","M25 49v38h30V49zm48 0v38h30V49zm48 0v38h30V49zm48 0v38h30V49zm48 0v38h30V49zm48 0v38h30V49zm48 0v38h30V49zm48 0v38h30V49zm48 0v38h30V49zm48 0v38h30V49zM25 105v30h462v-30zm0 48v264.8a454 454 0 0 1 30-30.2V153zm48 0v218.4q13.9-12.1 30-25.3V153zm48 0v178.7a1349 1349 0 0 1 30-22.8V153zm48 0v142.8l15.9-11.2 14.1-9.7V153zm48 0v110a1243 1243 0 0 1 30-19v-91zm48 0v80.2a1008 1008 0 0 1 30-17V153zm48 0v53.7a776 776 0 0 1 30-14.7v-39zm48 0v31q15-6.4 30-11.7V153zm48 0v13.2q15.2-4.8 30-8.2v-5zm78 16.2a229 229 0 0 0-30 3.7V191h30zm-48 7.6q-14.7 3.6-30 8.8V207h30zM391 192q-14.8 5.6-30 12.2V223h30zm-48 20.5a829 829 0 0 0-30 15V255h30zM295 237a1040 1040 0 0 0-30 17.3V287h30zm-48 28.2a1203 1203 0 0 0-30 19.3V319h30zm-48 31.4-3.9 2.7L169 318v33h30zm-48 34.7a1296 1296 0 0 0-30 23.3V383h30zm-48 38a953 953 0 0 0-30 26.1V431h30zm-48 43.1a337 337 0 0 0-18.8 19.8q-6.2 7.3-9.1 12c-3 4.7-2.1 5.3-2.1 3.7v15h30z","M319.6 20.7c13.2 33 13.2 33-5.5 63.5 33.2-13.2 33.2-13.2 63.6 5.4-13.2-33.1-13.2-33.1 5.4-63.5-33.1 13.2-33.1 13.2-63.5-5.4M113 38c-11.8 21-11.8 21-35.7 24.2C98.3 74 98.3 74 101.5 98c11.8-21 11.8-21 35.7-24.3C116.2 62 116.2 62 113 38m76.6 56.2c-1 50.6-1 50.6-42 80.2 50.6 1 50.6 1 80.2 42 1-50.6 1-50.6 42-80.2-50.6-1-50.6-1-80.2-42m191.2 55.9c-.1 24.1-.1 24.1-19.4 38.6 24.1 0 24.1 0 38.5 19.3 0-24.1 0-24.1 19.4-38.5-24.1 0-24.1 0-38.5-19.4M196.7 234l-3.5.1c-18.6 1-41.9 8.4-77.5 22.6L76 433.6c78.5-20.8 133-22 171-4.6V247.7c-18-8.8-31.8-13.4-46.7-13.7zm122.7 11.4h-8.6c-12.8.5-27.6 2.3-45.8 4.6v177.1c43.6-7.8 106.8-4.2 171.2 7.6l-39.7-177.2c-36-8.4-56.6-11.9-77.1-12.1m2.2 17c19 .1 36.9 2.7 53.7 5l4.5 16.5c-23.8-3.8-66-5-92.5-1l-.6-17.8a185 185 0 0 1 35-2.8M71.1 267l-10.7 46h24.1L95 267zm345.8 0 39.8 177 2.2 10 22.6-.1L440.8 267zm-78.8 57.8c17 0 33.7.8 49.1 2.2l3.6 17.2c-32.7-3-72.6-2.9-103 0L287 327a555 555 0 0 1 51-2.2M56.5 331l-7 30H74l6.7-30zm274.4 27.2 14.7.2 2.6 17.5c-20-.4-47.1.6-59.8 1l-.7-17.9c16.9-.5 29.2-.8 43.2-.8m41.5.5c8.2 0 16.7.3 24.1 0l2.6 17.8a555 555 0 0 0-32-.5l-2.9-17.2zM45.3 379l-18 78 25-.2L69.9 379zm303.2 11.8q29.6 0 56.4 2.6l3 20.8c-34.3-4.2-85.7-7.7-119-3.2l-.2-18q30.2-2 59.8-2.2M181.9 435c-30.1 0-68 6.2-115.4 19.8l-7.3 2 187.8-1.3v-6.3c-16.2-9.2-37.4-14.3-65.1-14.2m134.4 6.2c-19.7 0-37.1 1.4-51.3 4.2v10l177.6-1.2a674 674 0 0 0-126.3-13M26 475v18h460v-18z","M220.4 35.4a44 44 0 0 0-18.8 8c-8.9 6.1-18.9 15.3-27.2 25.1l.3.3a162 162 0 0 0-17.6 25.7c-4.5 9-6.3 17.2-4 24.7l-17.2 5.3a51 51 0 0 1 5.1-38q3.4-6.6 7.4-12.5c-43 .1-86-2.7-130.4-7.3v409.9a265 265 0 0 1 24.8-20l1.9-1.3 2.3-.2c24-2.7 55.8-6.7 85-15.8 29-9.2 54.9-23.4 68.6-45.2l2.5-4.1 4.8-.1c91.2-2.6 140.1-20 193.7-50.2l.4-.3q-10.5-.6-22.4-.6c-20.4 0-42 3-51.4 9l-9.6-15.2c16.1-10.3 39.3-11.7 61-11.8 15.7 0 30.6 1 40.2 1.8q10.6-11.9 19.2-25.5 7.6-12.3 12.5-24.2-5.7-.8-10.6-3.3A34 34 0 0 1 424 250a41 41 0 0 1 5.3-35.7l-64.6-23.4.2-6.6c.4-9.4-6.4-27-14.6-34.7-21.5-20.1-46.9-21.6-78-34l-3.6-1.3-1.4-3.6c-10.7-25.9-17.1-44-23.5-55.5S232.3 39 220.4 35.4m-5.8 20.8 9.8 15c-29 19-29.7 35-31.2 51.7l-18-1.5a79 79 0 0 1 39.4-65.2m-95 79.3 8.1 16C85.5 173 67 198.8 61.8 222a72 72 0 0 1 50.3-16.5l15.2.6-7.8 13c-17.3 28.9-22.6 42.6-26.3 59.7q6-2.3 12.1-3c9.8-.8 19.2 2.3 29.1 7.8l9.5 5.2-6.8 8.4c-10 12.2-14 20-15.2 27.6q-.7 4.3-.2 9.3 4-4.3 8.9-7.2c9.1-5.1 19.7-5.8 33-4.6l-1.5 17.9c-12-1-18.1-.2-22.7 2.4s-8.9 7.8-14.9 18.4l-11 19.6-5.5-21.8c-3.6-14-5.9-25.3-3.9-37a65 65 0 0 1 12-26.7 23 23 0 0 0-9.3-1.3c-5.2.4-11.5 3-21 9.2l-17.3 11.4 3.6-20.5c4.3-24.5 7.5-40.2 23.6-69.5-14 2.6-23.4 10.4-37.4 25.5l-13.5 14.6-2.1-19.7c-3.8-35.6 16.8-79 76.9-109.3m143.7 27a223 223 0 0 0 56.9 16.6l3.7 17.6q-5.7 1-10.9 0a19 19 0 0 1-18.7 15.8c-10.1 0-19-8-19-18.4q0-3.7 1.4-6.9c-8.8-3.7-23.7-7-28.8-14.7 5.8-2.5 14.8-10.6 15.4-10m180.3 62.9a23 23 0 0 0-2.4 19q2.1 6.2 7.7 9.1 3.2 1.7 8.2 1.9l.7-4.4c-1-6.8-6.6-16.6-14.2-25.6","M255 18.9A235.6 235.6 0 0 0 132 455.4c15-22.2 13.7-21.2 48.6-77.3 21.4-38.6 20-74.3-22.7-88.3q-20.4-.4-41.4 3c-22.8 5.5-50.7-6.7-51.2-36.7v-3.7c-21.4-22.6-32.6-55 13-92.5-6.6 21 3.8 42.6 17.7 57.8a42 42 0 0 1 41.9 13.7 151 151 0 0 0 57.2 29.8c10-.4 13.4-4.9 12.2-12.1a295 295 0 0 0-60.7-57.1 37 37 0 0 1-15.8-30.8q-.1-10.5 3.8-18.4c-14.2-31-10.3-69.4 50.1-82.2-12.3 19.7-18.5 42.8-13.1 61.2 19.6 0 39 12.5 39.4 38q0 3.4-.4 6.6a120 120 0 0 0 19.8 63.7c15.2 9.4 27 4 29.2-19.3a129 129 0 0 0-15-40.9q-6.7-8.7-7.3-22.4a36.5 36.5 0 0 1 23.4-36.2c8.4-26.6 25.8-52 62-51.8q14.4 0 32.9 5.9c-24.8 7-41 31.9-48 54.6a38 38 0 0 1 10 26 38 38 0 0 1-9.3 26.7c-27.2 48.8-18.3 110.2-3.6 123.7 13.6 12.5 33.3 14 52.6 11 18.1-4.1 39.1 2.7 47 21.2a57 57 0 0 0 44-44.4c22.8 62-13.7 84.8-50.2 86.8-13.7 15-39.4 16.7-55.8 4.9q-.3 0-.4-.3a36 36 0 0 1-5.2-4.7 447 447 0 0 0-47.8-38.1c-28-.6-64.2 100.6-62.5 155.6A238 238 0 0 0 255 490 235.6 235.6 0 0 0 255 19","m259.1 17-42.9 111-118.9 36.3L204 160l-36.5 94.4 102.8-148.1 50.2 64.4zm50.4 63.6L346 183l-102.3-6.7 172 53.8-46.5 67.2 128.5-104.3-117-7.7zm-123.4 99L21 190.4l88 71.4-.5 127.1L136.3 284l82.3 66.9-109.3-143.4zm71.1 19q-33.6 0-67.2 77.8c43.5 77.6 88.1 86.4 134.4 0q-33.6-77.8-67.2-77.8m.4 15.6c11 8.7 19 30.6 19 56.5s-8 47.8-19 56.4c-11-8.6-19-30.5-19-56.4 0-26 8-47.8 19-56.4m82.6 10.5 5.1 180.3-78.6-22.1 140.5 87.4-30.4-111.3 73.6-103.4-82.9 69.3zM152.9 309l-43.6 159.6 99-61.5 120.6 39.4-90.5-58.2 87.1-54.2-171.2 56.6z","M141.2 16.6c3.5 67.6 1 131.2-4.1 193.7L113.5 198l14.3 41.6-61.3-24.1 53 54-41.2 2.8c30.5 19.6 68.5 32.4 90.7 59.6 27.8 39.6 43.2 79.6 44.7 155.6 22.8 10.6 51.1 10 71.6 0 4.9-78 15.1-113.1 43-154.8l.2-.1c22-27.7 60.4-40.5 91.2-60.3l-41.2-2.7 53-54.1-61.3 24.1 14.3-41.6-22.2 11.7c-10.9-61.2-19-122.3-16.5-183.5a503 503 0 0 0-63.7 150.5l-18.2-4.3q4.5-19.4 11-39.2-26.4-4.6-52.8-1.1 7.5 19.1 13.3 40l-18 5c-17.2-61.3-46.2-110.7-76.2-160.5M188 260.9q14.1.1 28.7 15.3c18 18.7 14.7 47.7-1 70.5 2.9-40.4-15-63.9-51.8-72.5q11.6-13.3 24-13.3m126.7 0q11.2 0 21.3 10.8l-.6 3.2c-35.2 9.2-53.1 32.4-52 71.8-14.7-22.8-16.8-51.8 2-70.5q15.1-15.1 29.3-15.3","M256 16c-36.4 0-73.3 13.4-140 40h280c-66.7-26.6-103.6-40-140-40M95.3 72 64 448c56 28 112 31.5 168 32V240H112v-48h288v48H280v240c56-.5 112-4 168-32L416.7 72zm65 88a8 8 0 0 1 7.7 8 8 8 0 0 1-16 0 8 8 0 0 1 8.2-8m48 0a8 8 0 0 1 7.8 8 8 8 0 0 1-16 0 8 8 0 0 1 8.2-8m48 0a8 8 0 0 1 7.8 8 8 8 0 0 1-16 0 8 8 0 0 1 8.2-8m48 0a8 8 0 0 1 7.8 8 8 8 0 0 1-16 0 8 8 0 0 1 8.2-8m48 0a8 8 0 0 1 7.8 8 8 8 0 0 1-16 0 8 8 0 0 1 8.2-8M248 240v240h16V240zm-120 48h16v16h-16zm32 0h16v16h-16zm32 0h16v16h-16zm112 0h16v16h-16zm32 0h16v16h-16zm32 0h16v16h-16zm-240 32h16v16h-16zm32 0h16v16h-16zm32 0h16v16h-16zm112 0h16v16h-16zm32 0h16v16h-16zm32 0h16v16h-16zm-240 32h16v16h-16zm32 0h16v16h-16zm32 0h16v16h-16zm112 0h16v16h-16zm32 0h16v16h-16zm32 0h16v16h-16z","M258 19.5a239 239 0 0 0-234.8 197l-.4.4.3.4a239 239 0 0 0-3 25.8q7-6 14.2-11.6c146.6-115.9 305.8-112 447.4 0q7.2 5.7 14.4 11.6a238 238 0 0 0-3-25.8l.2-.4-.4-.3A239 239 0 0 0 258.1 19.5m0 18.7a220 220 0 0 1 212 161.3c-66.9-46.7-138.2-70.8-210-71.3-72.2-.4-144.8 23-213.8 71.3A220 220 0 0 1 258 38.2m2 126.9q-29.7-.1-59.4 5.7a104 104 0 0 0-46.8 87.2 104 104 0 0 0 47.3 87.4 300 300 0 0 0 114 0 104 104 0 0 0 47.2-87.4c0-36.4-18.5-68.4-46.7-87q-27.8-5.7-55.7-6m-98 16.2A405 405 0 0 0 30.4 259a394 394 0 0 0 132.2 76.5 122.4 122.4 0 0 1-.6-154m192.2.1a122.4 122.4 0 0 1-.6 154A395 395 0 0 0 485.7 259a406 406 0 0 0-131.5-77.6M258 198.8a59 59 0 0 1 17.9 2.7 28 28 0 1 0 38 37.1 59 59 0 0 1 3.2 19.4 59.2 59.2 0 1 1-59.1-59.2m237.8 76a488 488 0 0 1-20.6 16.5v.4c-69 55.3-142 83.4-215.5 83.9s-147.7-26.7-219-83.8v-.5A491 491 0 0 1 20.2 275 238.6 238.6 0 0 0 258 496.5c125.9 0 229.2-97.9 237.8-221.6M47.2 320.2c68.6 50 140.9 74.6 212.7 74.2 71.7-.5 142.6-25.8 209-74.2a219.7 219.7 0 0 1-421.8 0","M340.6 496h-79.3c-17.3-20-47-25.9 25-118.5 12.2-15.5-46.7-47.8-56.9-35.7-28.7 46-50.6 105.2-120.6 71.5-7 26.3 4.4 54.4 10 82.6H24.4c16-47.8 23.1-101 71-127.9l40.7 20.1a153 153 0 0 1 1.7-48.6C17.4 308.5 33.3 269 25 258.8l23.4 7.6A92 92 0 0 1 67 173.6c4.4 9.8 12.4 44.3 20 66 4.6-5.6 4.3-12.5 17.4-14.3-3.3 44.2 4.5 80.5 46.4 80.7a176 176 0 0 1 51.3-52.5c-4.2-20.5-1.5-60.2-20-60.9-25.5-.9-37.3 2.8-54.8-2.8-16.2-22.3-15-47.5-12.7-67.8C59.8 94.4 66 40 100.7 33.2c-4 22.5-9.2 40.6 15.9 49.4.9-42.2 3-89.4 65.8-54.3-20.1 7.4-41.4 16.1-36 39.5 46.6-22.9 55.8 4.5 63 21.9-17.1-.5-38.2-19.8-52 6.3-8.3 15.6 3.3 43.2 14 59.2 30.5-25.6 55.6-59.8 103.3-48-23.2-25-24.1-50-25.7-74.9 15.9 4.6 33.2 14.1 57.5 37.4h150.8l-24.6 49.8-15.5-20.3-24.1 24.7-21.8-26.2-29 33.5 13.4 16.2 15-19 20.1 21.8L416 129l12.8 12.2-11.7 28.5c-32.4 2.3-64-11.2-98.3 30.2a60 60 0 0 0 52.5 37.4c61.7-77.2 87.8-40.6 97.3-19-18.7-7.4-41.1-5.2-49 21 94.1-13.3 65.2 46.6 58.7 63.2-9-20.9-7.9-50.6-41.6-38.4 21.8 50 .8 55.7-11.8 64.8-3-27.5-3.9-70.4-31.3-62.5-48.5 13.9-81.4 34.3-99.4-35.2a62 62 0 0 0-18.4 52c64.6 19 94.2 50.3 100 103.8 1.4 12.7-48.9 20.8-72.7 15.1-8.5 46.6 12.8 72.1 37.5 93.8","M468.7 21.5q-6.1-.2-14.2 2.4c-.9.4-73.3 33.8-146.3 70.3a2059 2059 0 0 0-100.6 53.1c-13.6 8-25 15-32.5 20.5a68 68 0 0 0-8.2 6.8q-.6.7-.6 1c.9 18.1 16 45 32 66.4a383 383 0 0 0 12.3 15.5l16-15.9 1-.6s7.8-4.4 17.1-7.6q7-2.7 15.2-3.4a21 21 0 0 1 16.7 5.4A21 21 0 0 1 282 252a56 56 0 0 1-3.3 15.1c-3.2 9.4-7.6 17.1-7.6 17.1l-.6 1.1-16 16a385 385 0 0 0 15.5 12.4c21.4 16 48.3 31.1 66.4 32q.4 0 1-.6a68 68 0 0 0 6.8-8.2c5.5-7.5 12.6-18.9 20.5-32.5 15.7-27.3 34.7-64 53-100.6 36.6-73 70-145.4 70.4-146.3 4.7-14.5 2-24.4-3.6-30a22 22 0 0 0-15.8-6M262 247.9h-1c-2.6.2-6.5 1.2-10.2 2.5-6.7 2.3-12 5.1-13.3 5.8l-37.8 37.9 18.3 18.3 38-38a93 93 0 0 0 5.8-13.1c1.3-3.8 2.2-7.6 2.3-10.3q.2-2.6-.2-2.8-.2-.2-2-.3m2 .3q0 0 0-.1m-77 58.7-10 9.9 18.4 18.4 10-10zm-35.2 10L46.5 412.6l53 53 95.6-105.2zM33 424.7l-9.6 8.8c-1.2 1.2-1.8 2.3-1.9 4.5q-.2 3.5 1.8 9.2c2.9 7.5 9.3 16.7 17 24.4s17 14.2 24.5 17q5.7 2.2 9.2 1.9c2.2-.1 3.3-.7 4.5-1.9l8.8-9.6z","m273 459 7.8-20 6.2 20 5.8-23.3-4.3-48q-11.5 11.8-29.7 30.2zm38.5-380.9a115 115 0 0 0-21.1-19.6 134 134 0 0 0-55.1-22.1c-18.8-3-38-2.7-56.3.1a204 204 0 0 0-46 13 184 184 0 0 0-29.6 15.3c-12.3 8.6-10.5 6.8 1 1.8a180 180 0 0 1 30.8-10c50.5-4.8 98.4-7.6 134.2 27.2a80 80 0 0 1 12.3 16q7 12.2 9.6 25.6l45.7 2.8c-5-17.8-15.2-37.6-25.5-50m50 26.6a158 158 0 0 0-29.6-35A78 78 0 0 0 316 59.6q4 4 7.6 8.3a138 138 0 0 1 9.1 12.1l.1.2.1.1a167 167 0 0 1 20.8 49.2l22.2 1.3a254 254 0 0 0-14.4-26zm30 43 70 179.4-11.9 28.3-65.8-37.9-8 13.9 67.6 39-4.3 5.7-45-4.2-65.3-31.5a42 42 0 0 0-9.3-1.4c-5.7 0-9.5 2-12.7 6.6-2.5 3.6-78.5 80.5-147.6 150.3H16V243.7l92.9 3.9 96.6-33.3 10-11a215 215 0 0 1 38 24.3 19 19 0 0 0 11.7 4c13.8-1.7 22-9.2 32.8-18l-9.5-62L269 145l4.4-4.7zm-37.3 65c-4-14.7-20.1-19.4-30.6-18.2q-4.7.8-8.8 2.7c1 3.1 2.2 7.9 3.8 10.4a30 30 0 0 0 27.7 12.5c4-.7 9-3.7 7.9-7.4m61.6 105.5 19 20 11.6-11-19-20zM475 173s-40.5-27.8-57-1.2l11.3 28.8zM294 382l13.4 22.3-.4-35.6zm-30.6-167c5.9 2 17.6-6 17.3-8l-6.6-43.3-28-9.3c-17.7-2.9-58.3-5-67.3 9.3 39.6 39.7 39.5 16.9 84.6 51.4m127 172.8q-23-11.4-46.2-22.4c5.2 29.4 10.9 58.7 15.7 88.1l25.3 37.3-2.6-34 17.4 12.7V441l10.2-42 6.7-11z","m256 16-32 112 32 32 32-32zM64 96l32 80 64 16zm384 0-96 96 64-16zm-192 80-64 48-128 32c80 16 128 96 192 128 64-32 112.5-110.2 192-128l-128-28.3zm-39.5 52.7 28.3 8.8-7.4 21 18.6 52.4 18.6-52.4-7.4-21 28.3-8.8c15 11 24.5 28 24.5 47.3 0 33.2-28.5 60-64 60s-64-26.8-64-60c0-19.3 9.6-36.3 24.5-47.3M96 336l-64 48-16 64 32-32 64-48s-16-27.6-16-32m320 0-16 32 64 48 32 32-16-64zm-272 64-16 64 48-48zm112 0-48 16 48 80 48-80zm112 0-32 16 48 48z","M70.5 100.5a171 171 0 0 0-37.7 96.7c-1 19.1 9.6 42.6 25.2 61.4 15.7 18.9 36.5 32.7 51.8 35 11.3.8 19.5-9.1 25.2-16.4 9.5-12.5 19.2-30.7 29.3-49s20.8-36.9 33.8-50.5 30.3-22.8 49.5-18c3.3 1.2 3.5 1.7 12.4 8.9 12.6 10.7 26.2 21.8 41.7 39.3l3.8 3.5 10.2-6c-21-23.8-38.6-51.5-57-76.2-27.2-36.6-54.9-65.8-94.2-70-36.2-3.3-74.6 18.5-94 41.3m266-2.5a45 45 0 0 0-11.1 1.8c-7.1 2-14.6 5.7-21.7 11l60.5 12.5a28 28 0 0 0-9.5-19.5Q348 98.4 338 98zm12.9 33.4-6.9 15.8 18.2 10zM298 153.2a578 578 0 0 0 28 36.7 82 82 0 0 0 20.7-18l2.7-3.5zm-62.7 23.2c-8.5.3-16 5-24.2 13.7-29.8 32.6-56.2 92.5-25 134.3 11.9 14.9 71.9 33.7 129.2 34.3 38.3 26.6 63 62.9 93.9 94.4 18.5-27 34.9-54.2 70-78.5l-19.9-13.4c-26.7 8-36.1 26.2-50.6 41.2a374 374 0 0 0-65.6-69.5c-17.7-14.7-38.6-25.1-58.1-37.4 2.4-.7-6.5-19.8-7.6-22a109 109 0 0 1-62-39.4l14.2-11c13.5 17.5 35.2 33.8 73.6 36 19.7-2.9 29.6-7 35.4-11.8 5.6-4.6 8.6-11 12.9-20.6 1-6.3-.3-7.8-2.9-10-2-1.8-5.2-3.3-8.7-4.8l-39 23-5-6c-17.4-21.8-31.7-33-46.5-45.6-3.7-4-7.5-6.7-12.4-6.9zM109.8 312.5c-20.4 15.4-42.7 27.4-71 28.3l3 27.4 58-19c19.7 23.7 33 51.2 65.4 68.4 37.7-12.6 57.6-32.2 77.4-51a343 343 0 0 1-61.5-24.4L167 376.6z","m159.1 25.6-3.5 12.5 134.9 36.3 4.4-13.2zm157.3 29-8.6 25.7c14.6 13.5 29.6 14.6 47.1 13.1l6-29.2a96 96 0 0 0-44.5-9.6m128 27.3-29.6 8-4.7 17.3 23.8 23 52.1-11.7zm-68.5.5L373 96.7l19.6 5.3 3.8-14zM201.3 90q-11.1.3-20.7 10c-7 7.2-12.4 18.2-13.9 31s1.4 24.7 6.7 33.3a29 29 0 0 0 21.1 14.4c8.4.8 16.7-2.6 23.8-9.9 7-7.2 12.5-18.2 14-31.1a53 53 0 0 0-6.8-33.1c-5.4-8.5-12.7-13.6-21-14.5q-1.5 0-3.2 0m113.3 16.3a410 410 0 0 1-22 88.3l-27.5-3.6c-.4 15-2.4 30-7.5 45.2 20.6-.5 40.2-2.8 59.3-11.3A850 850 0 0 0 341.2 112a74 74 0 0 1-26.6-5.7m-174.1 76.9c-8.7 0-15.5.7-26.6 4.1-26.6 16.2-45.7 40.2-53 57.9-8.4 20.9-11.7 47-11.3 70.5l25.7 3.2c3.4-24 4.9-41.7 10.8-60.8l47.3-34-2.9 45.9 7.5-2.3c18-9.1 30.5-20.7 41.3-34.1 9.4-11.6 17.3-24.5 25.7-37.5a43 43 0 0 1-39.4-12.5c-10.9 0-18.7-.4-25.1-.4m106.1 4.8-13.7.2c-12.9 17-23.3 36.5-37.9 55 6.4 2.3 11.4 8.4 11.5 13.9-.9 10.3-10.6 15-19 15.1q-9-.4-15-5.6a143 143 0 0 1-45.4 25.2l.6 7.3q4.6-1.5 9.8-1.5c11.5.3 23.1 7.4 23.3 18.1-1.3 12.4-13.3 18-23.3 18.1q-5.6 0-10.3-1.8-1.3 11.3-5.1 22.7l27 2.5 5.8 29.4 24.9-23 12.5 32.3q8-15.3 17.2-30.4c-11.3-.2-23.6-6.5-23.9-16.7 1.3-12.5 14.3-16.7 24-16.8 7.3.4 13.8 1.8 19 6.2q11.7-14.7 26.4-27.8-2-5.1-5.1-10.6a39 39 0 0 1-9.9 1.2c-10.2-1.1-22.7-3.5-22.9-14.5.4-6.3 4.9-10.2 9.9-12.3q2-.7 4.1-1.2l-7.8-10.1 3.7-5.5a119 119 0 0 0 19.6-69.4m4.2 152q-11.9 13.3-21.6 28.3l14.2 11.9c9.4 8 19.2 17 21.7 30.3l14.4 75.9 27.8-10.4c-3.6-28.8-5.3-48.9-12.7-81.3v-.3l-.1-.3c-1.6-10-10.3-20.4-21.8-31.6-7.1-7-15.1-14.3-21.9-22.5M126 373.4l-20 50.1c-24.7 5.4-51.4 1-72.6-3.4L26 443.8c32.2 6.1 74.9 10.2 97.8 5.9l18.8-31.1-8.8-44.5z","M145.1 22.2a381 381 0 0 1 14.3 108.3c21.7 18.5 44 28.2 68 39 11.8 5.2 24 10.7 36.4 17.6C239 116.5 201 69.3 145 22.1m-118 3.7c-2.1 19.3.4 45.3 7 71.5 7 18.7 17 38 27.6 54.6 15 23.6 32.4 42.3 40.5 47l-9.3 16.2c-14.9-8.5-31-28.2-47-53a323 323 0 0 1-25.3-48v196.6l43.2 1.7A351 351 0 0 1 61 246l18.6 1.4c-2.3 31.5 3.1 71.3 9.6 108.6C200 446.7 284.7 480.6 350 487.2l-95-66.8 40-15.9-142.6-72 38.5-1.7a151 151 0 0 1-63.1-55.6l1.5-23C165 294 219 326 280.6 350.3l-43.1 6.1 112.7 52.2-22.4 25.5 119.7 42.3a288 288 0 0 0 43.7-19.4c-97.4-69.6-123.6-131.7-168-194-35-45.6-68.5-60.9-103.4-76.5-33.8-15.1-69-30.6-101.8-72.6zm156.4 175.6 89.9 46.7-24 17.6c18.6 30.5 55 55.8 91 72.9-50.8-8-103.3-32.3-148.2-69.5l29.9-20.2z","M137.8 17.3 122.4 96l20.3 56.8h46zM74.5 19 20 378.2v116.1h208l-17.9-107.8h-96.8l-2.2-6.2-25.8-71.6 17.5-6.3 23.6 65.4h90.3l230.7-3 9.9-33.4H278.5v-18.6h184.2l7.4-25.2-54.6-78.1h-124L271 171.9h-75.3v-.3h-46.4l10.2 28.4-17.6 6.3-26.6-74.3v.8zm133.4 178.2h56l21.5 38.9-26.1-.4zm230.4 12.3 38.6 55 16.1-55zm-82.8 16a12 12 0 1 1 0 23.9 12 12 0 0 1 0-24m44.6 0a12 12 0 1 1 0 24 12 12 0 0 1 0-24M334 254.5a12 12 0 1 1 0 24 12 12 0 0 1 0-24m43.2 0a12 12 0 1 1 0 24 12 12 0 0 1 0-24m42 0a12 12 0 1 1 0 24 12 12 0 0 1 0-24","m379.4 24-28 87.5 28.2 6-3 15.3-52.3 47.8-51.5-43.1-23.4-4.1a132 132 0 0 0 16.4-49.6c10-2.3 34.9-5.7 46-10-5-10.3-30.1-17-48.6-16.4-1.8-20.7-8.9-29-34.2-27.9S196 36.1 199 66c-19 4.2-38.1 12.7-39.8 27.1 7.9-.3 33-2.9 40.7-3a77 77 0 0 0 10 36.4l-35.1-6.1-68.7 75.6 77.3 55.9 1.7 16.8-34.2 215.8h38.4L227.5 315l47.8 169.3h37.5l-3.6-16.4 17.1 16.4 63.1-322.5c5-4.6 9.3-8.5 12.1-11.4.2-10.5-2.5-18.9-5.1-24.5l1-4.9 27.2 5.8 8.5-93.1-22.9 68.7-10.8-2.2 6.6-72.7-21.6 69.6-11.2-2.4zm26.6 3.6zM182.8 153.4l.4 64-31.5-23.7zm88 21.2 51 46s23-19.5 44.8-38.6l-57.4 285.6-42.8-197.5z","M239.1 97.4a37 37 0 0 0-22.1 9.1c-10.1 8-19.8 21.2-29 36.5-12 20.3-22.6 44-35 63.7l1 .7c-.4.7-.3.6-.2 1.3q0 1.3 2.4 4.6a80 80 0 0 0 20 16.1 415 415 0 0 0 78.8 35 546 546 0 0 0 87.8 22.5c12.7 2 23.6 2.8 31.4 2.4 6.9-.4 10.6-2.4 11.1-2.5 2.4-12.8 5.2-26.3 7.5-40 5.3-31.6 7.3-63.2-.7-79.2-7.5-15-17.6-20.7-29-22.4-7-1-14.6 0-21.7 2a83 83 0 0 0 28.6 11.6l-3.4 18.4c-29.7-5.6-51.3-24.6-69.4-42s-33.4-33-47.1-36.5a41 41 0 0 0-9.3-1.3zM51.7 172.2q-5.3 0-9.5 1.2c-11.2 2.9-17.7 9.4-21.3 27.3-5.6 28 2.3 52.3 20 74.9s45.2 42.8 77.6 60c62.2 32.8 141.5 54 199.1 63.1l7.6-18 4.4-10.3 9.3 6 54.3 35.1c32.3 2.3 60.1-1.8 77.7-10.6q13.5-6.8 19-16c3.6-6.1 5-12.9 3.4-21.7C489 338 481 323.6 470 313.8s-25.8-15-45.3-19.2q-9.7-2-20.7-3.7c-2.8 16.2-4.8 30-4.2 38.3A18 18 0 0 1 393 344a30 30 0 0 1-13.9 5.4 134 134 0 0 1-37.9-.7 578 578 0 0 1-106.1-26.4c-37.3-12.7-73-28.3-96.7-44.9-11.9-8.3-21-16.6-25.8-26.8-2.4-5-3.5-11-2.3-16.7q2-8.7 9.2-15a104 104 0 0 0 16.7-21.7Q112.6 186.6 93 180c-16.4-5.4-30.5-8-41.2-7.8m89 51.4a93 93 0 0 1-8.6 9c-2.4 2.2-3.2 3.8-3.4 5-.3 1.3-.2 2.7 1 5a61 61 0 0 0 19.5 19.4c21 14.6 55.7 30.1 92 42.5A565 565 0 0 0 343.7 330c14 1.8 25.7 2 32.4.9q4-.8 5-1.5-.6-10 1-22l-6.8.5q-15.1.8-35.3-2.5a560 560 0 0 1-91-23.4 427 427 0 0 1-82.7-36.7 91 91 0 0 1-25-20.7z","M333.8 20.2c-40 0-80 15.2-110.4 45.6a156.3 156.3 0 0 0-6.4 214l-15.8 15.8 13.2 13.2 15.8-15.8a156.3 156.3 0 0 0 214-6.4A156.3 156.3 0 0 0 333.8 20.2m0 18.6A137.3 137.3 0 0 1 431 273.5a137 137 0 0 1-187.6 6.3l.3-.2a139 139 0 0 1-13.3-13.3l-.2.3A137.2 137.2 0 0 1 333.8 38.8m0 18.8a118.4 118.4 0 0 0-49.9 226.2 104 104 0 0 1-31.8-126 59 59 0 0 0 14.5 54.9c24.6 24.6 68.7 20.3 98.6-9.6s34.2-74 9.6-98.6a52 52 0 0 0-7.7-6.3c45.2 8.6 80 46.3 84.3 92.9 4.4-35.1-6.8-71.8-33.8-98.8a118 118 0 0 0-83.8-34.7m-156.9 240L42.1 432.6l34.6 34.6 134.8-134.9zM40 456.9l-16 16L37.2 486l16-16z","M76 46c-33.2 0-60 26.8-60 60v300c0 33.2 26.8 60 60 60h360c33.2 0 60-26.8 60-60V106c0-33.2-26.8-60-60-60zm120 60h120v90h90v120h-90v90H196v-90h-90V196h90z","M356 27.5c-43.9 0-111.5 28-110.3 72 1.3 44.6 116.2 66.7 116.2 66.7s-58 31.3-54.7 57.5c6.1 49.1 101.2 36.2 125.5 79.3 18.5 32.8 16.2 99.7 2.3 113 34.5-17.7 63.8-83.7 52.2-128.5-9.4-36.2-82.4-33.3-87.5-70.4-6.1-44.7 87-65.7 78.7-110-9-47.8-73.7-79.6-122.4-79.6M30.4 83.8c-3.9.1-5.4 1-6.3 1.9s-1.7 2.3-1.8 6.2C24.4 117 43 146 54 163.3l16.5-66.1c-13-5.7-25.8-13.6-40-13.4m56.4 22.4-19.3 77a968 968 0 0 0 44.1 57.1l27-99a612 612 0 0 0-51.8-35m67.2 47-28.3 104 13.8 15.8 11.8-11.8a83 83 0 0 1-3.4-8.4c-4.7-14-4.8-28.8 5-38.4 15.7-11 32.3-8.2 46.8-1.6l11.8-11.8a1306 1306 0 0 0-57.5-47.8m73 57.6-11.2 11.3a132 132 0 0 1 32.5 32.5l11.3-11.2zm-61.4 16.3c-2.8 2.8-4.1 9.5-.6 20s11.6 23.5 23.2 35.1a96 96 0 0 0 35.1 23.2c10.5 3.6 17.2 2.3 20-.5s4.1-9.5.6-20a96 96 0 0 0-23.2-35.2 96 96 0 0 0-35-23.2c-6.1-1.7-15.2-4.1-20.1.6m106.3 29.4-14.2 14.3a83 83 0 0 1 3.3 8.3c4.7 14 4.8 28.8-5 38.5-9.6 9.7-24.4 9.6-38.4 5a83 83 0 0 1-8.4-3.4L195 333.4c18.7 19.5 32.7 33.6 50.8 51.7l38.8-116.4zm-111.3 20.8-11.3 11.3 32.5 32.5 11.3-11.3a132 132 0 0 1-32.5-32.5m138.3 5.4L260 399.3l53.7 53.7 38.9-116.7c-17.7-17.6-36.8-37-53.7-53.6m67.9 67.8-28.6 85.8 57.2-57.2zm32.9 48.2L338.5 460l12.7 12.8 61.2-61.3zm11.8 33.5L372 471.7l12.8 12.8 39.5-39.6z","m161.2 22-59 19.7 127.9 127.8.8-.9 2.4-2.4zM408 40 280.3 167.8l.8.8 2.4 2.4 144.3-72zM256 41l-54 27 45.7 91.3a36 36 0 0 1 18.1.4l75.9-76zm-88 89v54h54zm176 28.7L293.4 184H344zm-88 15.5c-5 0-10 1.9-13.8 5.7-7.7 7.7-7.7 20 0 27.6a19.4 19.4 0 0 0 27.6 0c7.7-7.7 7.7-19.9 0-27.6a19 19 0 0 0-13.8-5.7M199.3 201l-2.9 13.6 25.1-12.6-.2-1zm91.4 0-.6 2.6 29.3 29.3-6.7-31.9zm-62.2 15.5-144.2 72 19.6 59 127.8-127.8-.8-.9zm53.4 1.5-.8.8-2.4 2.4 72.1 144.3 59-19.7zm-35.7 9.8-66.5 66.6L139 487H216v-63h80v63h77l-22.1-104.7-1.6.5-6.6 2.3-3.1-6.3-75.3-150.6a36 36 0 0 1-18.1-.4","m129.3 156-6.3-2.2-4.8-1.3-5.1-1-5.2-.3h-2.5q-1.2 0-2.4.2l-4.5.7-3.9 1.1q-1.8.7-3 1.3l-2.3 1.2-1.9 1.2 2.2-.4 2.4-.4q1.4-.2 3.2 0l3.6.2 3.9.7 2 .6 2 .8 3.8 1.8a47 47 0 0 1 6.8 4.4 35 35 0 0 1 12-8.5m287.2 39.5a7.4 7.4 0 0 1-7.4 7.4H304.8v-17h111.7zm-317 11.8c-40.8 27-77.2 113-73.2 170.5h98.5s-17.9-71.4 6.7-95l1.2-1c11-19.5 11.2-37.5.4-52.6a57 57 0 0 0-33.6-22m-13 137.5A12.7 12.7 0 1 1 73.8 332 12.7 12.7 0 0 1 86.5 345m395.8-210.6a2.8 2.8 0 0 1 3.7 2.7V169H304.8v-25.3H453zm-358.1 64.6h-.2a75 75 0 0 1 22.9 20.5 59 59 0 0 1 7 56.6c5.4.2 10.1 1.7 12.3 4.4a56 56 0 0 0 43.8 21.4c23.3 0 45.3-14.7 48.5-41.6a24 24 0 0 0 18.2-16.5l11.1-38.3v-69H158v7.3h-11v25.9c-27.6 0-22.8 29.3-22.8 29.3zm130.3-38.5a8.5 8.5 0 0 1-8.5 8.5h-55.5a8.5 8.5 0 0 1 0-17H246a8.5 8.5 0 0 1 8.5 8.5m0 24.4a8.5 8.5 0 0 1-8.5 8.4h-55.5a8.5 8.5 0 0 1 0-17H246a8.5 8.5 0 0 1 8.5 8.6M246 217h-55.5a8.5 8.5 0 1 1 0-17H246a8.5 8.5 0 0 1 0 17m-71 43.4c0-14.1 8.4-15.3 20.7-15a73 73 0 0 0 4.4 13.6l2.4 4.6 2.8 4 3 3.5 3 2.7 2.8 2 2.2 1.2 2 1-1.5-1.6-1.6-2-1.8-2.5-1.7-3.2-1.4-3.7-.5-2-.5-2.1-.5-4.3-.1-4.2.5-6.4h1.2c19.6 0 35.4-4.8 35.4 14.4a35.4 35.4 0 0 1-70.8 0","M250.9 22.8c-23.4 3-44.6 30.4-44.6 66 0 19.5 6.8 36.8 16.7 48.8l11.9 14.2-18.3 3.4a47 47 0 0 0-30.4 20.4c-8 11-14.3 26.5-18.6 44.3-7.8 32.3-9.6 71.7-9.8 106.5h42.8l11.8 157.8c29.9 6.8 61.8 6.5 90.6 0l10.4-157.8h40.8c0-35.2-.4-75.1-7.5-107.7-4-17.9-10-33.3-18-44.3-8.3-11-18.2-17.8-32.7-20l-18.5-2.9 11.7-14.7c9.5-11.9 16-29 16-48 0-37.9-23.7-66-49.5-66z","M256 16c-48 0-85.6 16.5-111.8 49C118.9 96.3 104 141.4 96 200A24 24 0 0 0 82.6 211c-3 6-2.9 11.6-2.9 11.6 0 15.2 0 34.5 2 50.6 1 8 2.4 15.3 5.2 21.6q2 4.6 6 8.6 2 1.7 4.6 2.9c14.3 29.4 29.3 69 48 104.5 19.4 36.7 43.1 69.6 77.7 79 30.8 8.5 34.6 7.9 65.6-.6 34.4-9.4 58-42.2 77.5-78.7 18.7-35.2 33.7-74.8 48-104.2q2.6-1.2 4.6-3 4-3.7 6-8.5a76 76 0 0 0 5.2-21.6c2-16.1 2-35.4 2-50.6 0 0 .1-5.6-2.9-11.6-2.1-4.3-6.8-9-13.3-11.2-8-58.5-22.7-103.6-47.9-135q-39.4-48.7-112-48.9m0 18c44.3 0 75.1 13.9 98 42.3s37.5 72.4 45 132.3l1 8h8c4.5 0 4.3.9 5.1 2.5.9 1.7 1 3.6 1 3.6 0 15.2 0 34-1.8 48.3a65 65 0 0 1-3.8 16.5q-1 2-1.4 2.3h-4.8l-2.5 5c-15.5 31.1-30.8 72.3-49.4 107.3-18.7 35-40.6 62.8-66.3 69.9-31.3 8.5-25.5 9-56.2.6-26-7-47.9-35-66.5-70.2s-33.9-76.5-49.4-107.6l-2.5-5h-4.8q-.3-.3-1.4-2.3a65 65 0 0 1-3.8-16.4 429 429 0 0 1-1.8-48.4s.1-1.9 1-3.5.6-2.7 5.2-2.7h8l1-7.9c7.5-60 22.2-104 45.2-132.3C181 47.9 211.9 34 256 34M153.6 206s-21.2 29.6-17 45a67 67 0 0 0 51.1 45c25.1 3.6 42.9-30 68.3-30s43.2 33.6 68.3 30a67 67 0 0 0 51.2-45c4.1-15.4-17.1-45-17.1-45-102.4 15-102.4 15-204.8 0M215.4 342a18 18 0 0 0-4.2.4c-13.8 3.3-27.7 16-30 30-3.5 22 30 59.7 30 59.7 44.8-15 44.8-15 89.6 0 0 0 33.5-37.8 30-59.8-2.3-13.9-16.2-26.6-30-29.9-15.3-3.6-29 15-44.8 15-14.3 0-27-15.3-40.6-15.4","M130.4 18.4a60 60 0 0 0-47.6 24 89 89 0 0 0-17.1 54.3 104 104 0 0 0 12.6 50.1A69 69 0 0 0 50.8 167c-10 12-16.6 27-21.1 43.5-9.1 33-10.1 72.2-10.1 107.6v9.4h42l10 154.8.5 8.7h116.6l.5-8.7 10-154.8h42V318c0-35.4-1-74.6-10.1-107.6A115 115 0 0 0 210 167a69 69 0 0 0-27.5-20c8-14.5 12.6-32.3 12.6-50.2 0-20.6-6-39.8-17.1-54.3a60 60 0 0 0-47.6-24m247.4 0a60 60 0 0 0-47.6 24A89 89 0 0 0 313 96.7a104 104 0 0 0 12.6 50.1 69 69 0 0 0-27.5 20.1c-10 12-16.6 27-21.1 43.5-9 33-10.2 72.2-10.2 107.6v9.4H309l10 154.8.5 8.7h116.4l.7-8.6 11.9-155h40.1V318c0-35.4-1-74.6-10.1-107.6a115 115 0 0 0-21.2-43.5 69 69 0 0 0-27.5-20 104 104 0 0 0 12.7-50.2c0-20.6-6-39.8-17.1-54.3s-28-24-47.6-24M130.4 37.1a40 40 0 0 1 32.8 16.7 71 71 0 0 1 13.2 42.9c0 18.7-6.9 38.6-16 49.5l-10 12.2 15.5 3c12.8 2.4 22 8.3 29.7 17.5a89 89 0 0 1 15 28.7l-13.2 101h-14.7l-12.2-97.2-19.9 163.5-21-163.5-18.7 156-20.4-156-11.8 97.3H61.9L49.3 210q6-18.9 15.9-31.2c7.6-9.2 16.9-15.1 29.7-17.6l15.6-2.9-10.2-12.2c-9-11-16-30.8-16-49.5 0-17 5.1-32.2 13.3-42.9a40 40 0 0 1 32.8-16.7M458 207.3l2.5 8.1c7.4 27 9 61 9.3 93.3H445zm-120 4 20 156 19-156L397.9 375 418 211.4l12.8 102-.3 4-11.9 154.8H337l-10-154.8-.5-8.7h-.4zm-42 1 12.8 96.4h-23c.2-32.3 1.9-66.3 9.3-93.3z","M134 28v23.5h52V28zm0 41.5v90.7c-26 17.4-43.4 39-43.4 56.4v260.7s0 16.7 17.4 16.7h104c17.4 0 17.4-17.3 17.4-17.3V216.6c0-17.4-17.4-39-43.4-56.4V69.5zM107 252h106v162H107zm194.5 3-2 6.2c-8.5 25.4-12.8 58.4-6.3 86.8a73 73 0 0 0 19.9 37.3 59 59 0 0 0 33.9 15.2V475c-19.4 4.2-45 18.9-45 18.9h108s-25.6-14.7-45-18.9v-74.6q20.8-2.7 34-15.2a73 73 0 0 0 19.8-37.3c6.5-28.4 2.2-61.4-6.3-86.8l-2-6.2zM125 270v126h70V270zm189.7 3h82.6a175 175 0 0 1 5.7 30h-94c1-10.4 3-20.7 5.7-30m-6.5 48h95.6q-.2 12.1-2.6 23a55 55 0 0 1-14.6 28.2A42 42 0 0 1 356 383c-14.1 0-23.5-4.1-30.6-10.8s-12-16.4-14.6-28.2q-2.5-10.9-2.6-23","M255.7 136.9c-87.5 0-147.7 38.5-207 106.3 67-19.8 134-31.6 200.5-32.7l7.2-.1c62.2-.3 124 8.7 185.3 29.3-18.3-18.2-34.6-37.8-53.6-54.8-30.6-27-67.4-48-132.4-48m34.1 93.1a37 37 0 0 1 3.1 15 37 37 0 0 1-1.7 10.9 19 19 0 0 0-16.9-10.9 18.6 18.6 0 0 0-18.6 18.7 19 19 0 0 0 10.9 16.9 37 37 0 0 1-10.9 1.6 37 37 0 0 1-37.3-37.2 37 37 0 0 1 3-14.6q-14.9 1-29.6 2.5-1.2 6-1.2 12.1c0 36.1 29 65 65.1 65a64.7 64.7 0 0 0 63.7-77.7q-14.8-1.6-29.6-2.3m49.2 4.7q.6 5 .6 10.3c0 46.2-37.7 83.9-83.9 83.9a84 84 0 0 1-83.2-93.6c-42 5.8-84 15.5-126.4 28.3 65.5 32.2 137.4 72.7 209.6 72.7 61.2 0 121.5-14 204-70A545 545 0 0 0 339 234.7m126.9 50.2a593 593 0 0 1-44 26.6c-64 74.6-160.7 104.3-267.4 108.7l.9 18.9c110.3-4.6 214-36.4 282.2-117.1-19.2 52.3-61.3 92.6-104.6 134.4l13.2 13.6c53.4-51.6 110-104.8 119.7-185.1","M129.8 24.5 21.5 211.7l55.8 32.1L185.5 56.7zm56 69.2L110 224.6l216.4 124.9 75.6-131zm83.4.7L258 113.8l85 49 11.2-19.4zm165 105.8-108 187.2 55.7 32.2L490 232.4zm-270.5 77-11.3 19.5 85 49 11.3-19.5zm-3 45.8L61.2 494.8h67.2l82.2-143z","M256 46c-81.8 0-150 63.4-150 150v150c0 6.7-.8 23.6 0 30h300c.8-6.4 0-23.3 0-30V196c0-86.6-68.2-150-150-150M16 406v60h480v-60z","M294.8 26.6 238 60.4l7.8 13.1 35.2-21-10.2 65.5 6.3 10.6 58.9-35-7.8-13.2-37.3 22.1L301 37.1zm-147.7 34A224 224 0 0 0 32 256a224 224 0 0 0 224 224 224 224 0 0 0 214.9-161.2A208 208 0 0 1 320 384a208 208 0 0 1-208-208 208 208 0 0 1 35.1-115.4m244.5 52-6.9 16.5 44.1 18.4-68.3 35.9-5.5 13.2 73.7 30.8 6.9-16.5-46.7-19.5 68.3-35.9 5.5-13.2zm-115 64-97.8 35 8.1 22.7 60.6-21.7-35.4 97.9 6.5 18.1L320 292.4l-8.1-22.7-64.2 23 35.4-97.9z","m158.6 41 34.5 69.1L239.2 41zm114.2 0 46.1 69.1L353.4 41zM256 48.2 208.8 119h94.4zm-113.9.2L83.2 119h94.2zm227.8 0L334.6 119h94.2zM80.9 137l115.9 174H249l-63.4-174zm124 0L256 277.7 307.1 137zm121.5 0L263 311h52.2l116-174zM201 329v46h110v-46zm-67.8 64-53.7 94h353l-53.7-94H183zm26.8 46h192v18H160z","M308.5 22.8a33 33 0 0 0-24.4 55.6l-61.4 61-84.2-22.2a33 33 0 1 0-24.4 25l22 83.7-61.8 62.3A33 33 0 0 0 20 320.9a33 33 0 0 0 63.8.2l84.1 23 23 84.4a33 33 0 1 0 33 9l62.2-61.8 84.2 22.2a33 33 0 1 0 24.6-24l-22.3-84.7 60.8-61.3a33 33 0 1 0-8.5-34l-84-22.9-22.7-83.6a33 33 0 0 0-1.3-63.4 33 33 0 0 0-8.3-1.2m-73.7 130a94.4 94.4 0 1 0 115.7 141.7 104 104 0 1 1-115.7-141.7","M17.5 250.9c71.3 77.2 140.5 146.7 207 234.6 72.3-143.8 146.3-288.1 268.4-444.4l-32.9-15C356.9 135.4 276.8 238.9 207.2 361.9a1830 1830 0 0 0-174.4-137z","M373.7 22h-3.8c-31.3.8-65.5 15.5-96.9 47.4-88.3 89.6-154 171.2-243 174a204 204 0 0 0 85.3 36.8C91 309.5 64.4 328 22 345.1c37.9 9 74.4 6.5 109.8-2.4a453 453 0 0 1-107.5 95.8c60.4-.4 136.2-12.1 181.6-48a217 217 0 0 1-43.2 100.6c70.8-18.8 117.1-42.4 146.6-83.6 3 27.5-1 45.1-11 80.6 78-66.3 150.8-164.8 182.7-271C513.4 109 452.1 23 373.7 22.2M371 96.6a28 28 0 0 1 15.6 4.7 14.4 14.4 0 1 0 12.7 22v1.6A28.3 28.3 0 1 1 371 96.5m67.4 34.8a28 28 0 0 1 12.4 3 14.4 14.4 0 1 0 15.8 22.6l.1 2.8a28.3 28.3 0 1 1-28.3-28.4M327 163.8l5 45.2 29.7-25 4.6 42.5 31.3-26.4 4.3 39.8 30.4-25.5 6 55-44 37-4.3-39.8-30.3 25.5-4.7-42.5-31.3 26.3-4.9-45.2-29.8 25-6-55z","M161.9 17.3c-32.7 0-63.7 8.2-89 24.2a121 121 0 0 0-55.8 84.2c-6 37 2.8 81.8 31.2 133 19.9 35.6 44.3 63.8 59.7 93.5 12.4 25.7 18.4 46.7 15.6 75.2a31.8 31.8 0 1 0 18.4 1.9q1.5-15.2.1-29.1a50 50 0 0 1 33.2-18.1q22.2-3 53.3 8.1 7.7 14.5 13.7 31.1a31 31 0 1 0 18.3-4.2q-6-17.4-13.9-32.6c10.2-9.9 27.5-16.7 47.6-20.6a428 428 0 0 1 67.4-6q10.5 9.6 20.6 20.3a29.6 29.6 0 1 0 10.5-16.2q-9.7-10-19.8-19.1c-1-49.1 13.3-87.6 37.8-119.2q13.3-3.3 27.4-9.7a31.9 31.9 0 0 0 54.1-22.6 31.7 31.7 0 1 0-62.9 6.2q-11.6 5.2-22.4 8c-15.5-19.9-16.9-35.5-12.6-52.8 4.6-18.4 17.3-38.6 29.9-61.9q9.6-6 16.7-14.6a32.5 32.5 0 1 0-11.3-16.1C418.5 77 397 86.4 370.9 86.9c-26.6.4-57.1-8.6-82.7-27.3-40-23.9-86.1-41.8-126.3-42.3m46.8 25a201 201 0 0 1 54.7 23.2l.1 14.8A427 427 0 0 0 209.2 44zm-61.8 3.2 4.6 15.8a171 171 0 0 0-35.3-12 131 131 0 0 1 30.7-3.8m20.2 2.7c9.1 2.1 18.4 5.5 26.2 9l9.8 37A310 310 0 0 0 174.6 74zM104.3 66c18.5 3 35.5 9.7 51.6 18.7l-10.8 18.7A968 968 0 0 0 104.3 66m111.5 3.4a392 392 0 0 1 31.9 22.2l15.9 12.6.3 44.1c-11.7-10.6-23.6-21.9-35.9-32.9zm66.4 8.8c12.6 8.5 26.2 15.1 39.9 19.6l.7 28.3c-13-8.7-26.5-19.6-40.5-30.9zm-192.3.2c15.6 13 30.6 27.3 45.4 42.1l-13.9 23.9a334 334 0 0 1-31.5-66m81.9 16.2q20.4 14.1 39.7 31.4c-2 6.1-12.2 21.9-16.1 28.1l-36.6-37zm224.7 7.9a195 195 0 0 0-19.9 44.2 75 75 0 0 1-34.9-9.3l-.8-34.6c19.1 3.5 38 3.8 55.6-.3m-343 8a199 199 0 0 0 9.5 58.9L46.8 166c.3-20.5 2.8-39.5 6.8-55.5m32.4 8.7a269 269 0 0 0 21.7 37.7l-13.5 5.8a169 169 0 0 1-8.2-43.5m196.4.1c14.3 10.9 26.8 21 40.9 29.2l1 45.7a248 248 0 0 1-41.6-29.4zm-133.5 15q17.8 18.3 36 36.6l-16.4 26.4a288 288 0 0 1-35-36.5zm77.7 5.2c13 11.7 25 23.1 36.4 33.1l-17.1 28.6a613 613 0 0 1-36.8-33.6zm115.6 18.7a89 89 0 0 0 31.7 7.2 79 79 0 0 0 12.9 43.6 113 113 0 0 1-43.6-6.2zm-223 14.1a299 299 0 0 0 32 34.3l-22.7 8a188 188 0 0 1-26.5-35zm79.4 12q17.9 17.5 37.3 33.5l-12.4 20.7a669 669 0 0 1-40.5-29.2zm78.9.5c14 11.3 28.5 21.4 44 29l-16.3 28.5a336 336 0 0 1-44.6-29.3zm-228.5.8 22 4.6a218 218 0 0 0 18.8 32.9l-27.6-1.9A118 118 0 0 1 49 185.6m118.5 35.1a480 480 0 0 0 35.5 26.4l-24.3 8.2a428 428 0 0 1-34.8-26.3zm171.3.4c15 5.1 32.5 7.2 46.6 6.6a194 194 0 0 0-19 39.1 275 275 0 0 1-44.5-16zm-88.1 8.4a363 363 0 0 0 45.1 29.3L285 277.7q-23.4-14.7-45.8-29zm-127 6.6c10.8 10.6 23 18.1 33 26.6l-6.7 2.2a458 458 0 0 1-26.3-28.8m-48.2 4.7q14.5 1 29 2c7.6 8.9 15.6 17.9 22.5 25.2-7.3.7-17.4.9-25.6 1.2-9.3-9.7-18.8-19.4-25.9-28.4m147.1 19.5 45.7 29-24 10.8a899 899 0 0 0-46-31.7zm89.9 6.9q22.6 10.5 48.4 17.5a220 220 0 0 0-6.1 42.5 644 644 0 0 0-54.1-39.3zm-136.6 8.7c17.1 11.6 34 22.3 48.8 33l-22.9 10.3c-12.1-14-24.8-26.9-37.2-39.5zm-31.2 10.4q17.5 17.4 34.4 35.6h-24.8a446 446 0 0 0-33.9-34.7c8.1-.1 16.2-.9 24.3-.9m-50.9 1.9c11.8 11.3 23.7 22.2 34.8 33.7H112q-11-16.9-22.7-33.6zm193.3 13.2q27.4 17.8 53.7 38.6a421 421 0 0 0-54.7 6.5 114 114 0 0 0-25.9-33zm-45.7 20.5a113 113 0 0 1 26.2 29.7 90 90 0 0 0-30.1 16.2 323 323 0 0 0-23.3-33.7zM123 340.6h22.2q9.6 11.8 17 25.2a71 71 0 0 0-24.1 12.5q-6-20.9-15.1-37.7m45.7 0h26.6q10.2 12.4 19.4 26a122 122 0 0 0-33.1-3.8c-4.1-7.9-8.6-15.9-12.9-22.2","M84.4 20.8a31 31 0 0 0-8.6 1.1A74 74 0 0 0 42.1 42 74 74 0 0 0 22 75.7c-2.5 10.6-.7 18.2 3.8 22.7 3.9 4 10.3 5.8 18.9 4.5a32 32 0 0 1-.4-17.2c2.2-9.2 7.5-18.3 15.3-26.1s16.8-13.1 26-15.3q3.5-.9 7-1 5.4-.2 10.4 1.4c1.3-8.6-.5-15-4.5-19a19 19 0 0 0-14-5m10 41.1h-1l-3.4.6c-5 1.2-11.6 4.7-17.2 10.3A39 39 0 0 0 62.5 90c-1.2 5-.3 7.7 1 9l.3.3.4.4 41.3 51.3a97 97 0 0 1 19-26.5 97 97 0 0 1 26.5-19L99.7 64.2l-.4-.4-.3-.3c-.9-.8-2.3-1.6-4.6-1.6m85.2 55.4h-2.4a40 40 0 0 0-7 1c-10.1 2.4-22 9-32.5 19.4s-17 22.4-19.4 32.5-.7 17.3 3.5 21.6l.4.3.3.4 3.7 4.6.2-.6a95 95 0 0 1 26.1-44.5 95 95 0 0 1 44.2-26l-4.2-3.5-.4-.3-.4-.4a17 17 0 0 0-12.1-4.6m31.2 25.6q-4.4 0-9.6 1.2a78 78 0 0 0-35.5 21.2 78 78 0 0 0-21.1 35.4q-3.1 13.6 1.6 21.2l.1.1 48.4 60a141 141 0 0 1 34.2-53c16.3-16.4 34.8-28.1 53.1-34.3l-62.2-50.2q-3.9-1.5-9-1.6m99.2 65.4a53 53 0 0 0-14.2 1.8 118 118 0 0 0-53.7 32 118 118 0 0 0-32 53.7c-4 17-1.4 30.7 7 39l.3.4.3.4.3.4a93 93 0 0 1 2-11c5.2-22.4 18.6-45.9 38.8-66.1s43.8-33.7 66.2-39a91 91 0 0 1 11-1.8l-.4-.4-.4-.3-.4-.3q-8.9-9-24.8-8.9m35.3 28q-7.5-.2-16 1.9C311 242.4 290 254 272 272s-29.7 38.9-34 57.1a51 51 0 0 0 2 34.1l55.9 69.3q.6-4.8 1.8-9.6c6.3-27 22.5-55.4 47.1-80a172 172 0 0 1 80-47q3-.8 6.1-1.3l-67.5-54.5a41 41 0 0 0-18.3-4m103 75.4a73 73 0 0 0-19.2 2.4 155 155 0 0 0-71 42.2 155 155 0 0 0-42.1 71c-5.4 22.8-1.8 41.7 9.9 53.4 7.8 7.8 19 12 32.4 12.3l-2-2c-13.5-13.4-16.2-33.6-11.5-53.8a127 127 0 0 1 34.9-59.3 128 128 0 0 1 59.3-35 80 80 0 0 1 15-2 51 51 0 0 1 39 13.5l1.8 2.1a46 46 0 0 0-12.3-32.5 46 46 0 0 0-34.2-12.3m8.3 47.7-2 .1q-5.3.3-11.3 1.6c-16 3.8-34.5 14-50.4 30a125 125 0 0 0-19.2 24.6l5.4-5.9c17-17 38.1-25 53.2-21.5a62 62 0 0 0-17.1 12.2C399 416.7 394 438 404 448c7.8 7.8 22.2 6.6 35.8-1.7q-4.6 6.9-11 13.2C410.3 478 387 486 371.8 480c7.8 6 19.6 7.9 34.1 4.5 16-3.8 34.4-14 50.4-30s26.2-34.3 30-50.3c3.7-16 1.1-28.7-6.6-36.4a31 31 0 0 0-23-8.3","M149.7 85.6H146c-34 .9-75.5 10.8-127.3 33.8v243.4c60.8-28.8 106.7-37 144.2-33.1 33.5 3.5 59.7 16.6 83.6 31.2v-243a150 150 0 0 0-86-32zm212 0q-5.6 0-10.9.3c-35.8 2-62.7 14.3-86 32v243c24-14.6 50.1-27.7 83.6-31.2 37.5-4 83.5 4.3 144.2 33V119.5c-51.7-23-93.3-33-127.2-33.7zm5.7 261.8h-3.1q-7.1.1-14 .9c-33.9 3.6-59.5 18-85.5 34.4v.3q-9.8-3-19.4-1c-25.5-16.1-51-30.2-84.4-33.7q-8.4-.9-17.6-.9c-32 .3-71.8 9.8-124.7 36v42.5c60.8-28.8 106.7-37 144.2-33a169 169 0 0 1 49.8 13.2q-7 9-13.9 21.7H316q-9-12.3-17.7-21.6a169 169 0 0 1 50.1-13.4c37.5-4 83.5 4.3 144.2 33.1v-42.5c-53.1-26.3-93-35.9-125.2-36","M92.7 19.2v41.5h331.7V19.2zm26.8 60.2v354.1h22.3V79.4zm46.6 0c3.2 43.3 13.3 82 27.8 110.9 17.7 35.3 40.8 54.7 64 54.7s46.4-19.4 64-54.7c14.5-28.9 24.6-67.6 27.8-111zm209.2 0v354.1h22.2V79.4zM257.9 264.6c-23.2 0-46.3 19.4-64 54.7-14.9 29.6-25.1 69.6-28 114.2H350c-3-44.6-13.2-84.6-28-114.2-17.7-35.3-40.8-54.7-64-54.7M92.7 452.2v41.5h331.7v-41.5z","M18 18v35a657 657 0 0 1 38.2-35zm66.4 0A664 664 0 0 0 18 79v93.7c35.2-62.4 86-121.9 169-154.3l-.3-.4zm96.1 22.4C97.5 77.3 50.8 143.7 18 211v64.8q16.7 1.4 31.8 5.5a91 91 0 0 1-11.2-22.3 91 91 0 0 1-1.8-33.2c.9-10.6 2.3-19.2 2.3-19.2l17.8 3s-1.4 7.9-2.1 17.6-.6 21.5 1 26.4c2.8 9.2 13.3 24.4 23 36.2l4 4.8q11.2 6.2 21.7 14.5c34 26.7 63.7 69.3 99.4 131 16.7 6.4 41 9.8 64.4 10.3l-2.6-4.5a29 29 0 0 1 3.7-31.4 92 92 0 0 1 30.6-24.3q8.5-3.9 18.2-4.1h.2l-18.2-62.6c-4-9-4.2-18.5-2.3-27a94 94 0 0 1 10-24.2c8.3-15.3 17.5-29.6 19-42.5 2.5-26.6-12.8-47.5-24.3-74l-1-2.5.4-2.7c7.5-40.8 33.5-74.8 60.4-109.1-49.5-5-111.1 15.3-158 29.5l-7.7 2.3-3.2-7.3q-6-13.8-13-25.5m119.7 283 .3.7-.5-1.3zm79.6-258.6a164 164 0 0 0-13.2.6c-21.7 28.5-40 56-46.2 85.8l2.5 5.3c24.9-33.4 53.6-66 96.4-87.7q-21.6-4-39.5-4m-156 130.8 17.3 4.9c-2.1 7.7.7 20.6 8.5 32.1a61 61 0 0 0 33.6 24.9l-4.5 17.4a78 78 0 0 1-44-32.2c-10-14.7-15.2-31.7-10.9-47m130 100-4.8 85 21.9-62.4zm72.4 29.1L375.1 391s78.3-26.1 82.2-27.2-31-39-31-39m38.6 77.1-74.2 14.7 76.2 6.7zm-143.7.6c6.2 36.7-13.1 38.9-33.7 42.2 8.9 2.4 37.7 6.2 45.7-7 6.4-10.6-5.7-27.3-12-35.2m54.4 42.7 39.6 25.8 44.1-15.7zM18 471v18h476v-18z","M299 19.2h-5a137 137 0 0 0-126.8 101.3L152 178l44.4 11.9 14.6-54.5c13-48.6 63-77.5 111.5-64.5s77 64.1 64.3 111.6L372 237l44.4 11.9 15.3-57.4C451 120.4 408 43.4 335 24q-18-4.7-35.9-4.7m-173.8 171L67.4 406l311 83.3 58-215.8zm123.3 59 88 51-13.6 52-63.1-42-11.9 96.7-1.1-.1-.1.8c-.8 6.3-4.6 10.7-12.2 13.8-7.6 3-18.8 3.8-31.2.5s-23-9.9-30-17.4-10.1-15.5-9.3-21.8q.9-9.3 12.1-13.8 5.8-2.3 13.9-2.7 8-.3 17.3 2.2a68 68 0 0 1 25 12.6z","M259.4 16.3C127 16.3 19.6 123.7 19.6 256S127 495.8 259.4 495.8 499.2 388.4 499.2 256 391.7 16.3 259.4 16.3m33.5 20.4c26.5 4 51.5 12.7 74.1 25.2L309 209c-14.7-7.2-31-11.3-48.4-11.5zm-67.7 0 24 161.3a111 111 0 0 0-47.4 15.4l-51-151a220 220 0 0 1 74.4-25.6m193.2 64.6a222 222 0 0 1 43 62.6l-107.7 85.5a112 112 0 0 0-35-34.9zm-319 1 93.1 117.4a112 112 0 0 0-32 37.7L56.4 166c10.5-23.7 25-45.2 42.8-63.7m378.7 116a224 224 0 0 1 3.2 37.7q0 17.3-2.6 33.8l-107.9 16a111 111 0 0 0-12-47.3zM40.3 221 156 266.8a111 111 0 0 0-8.2 39l-107.8-16a224 224 0 0 1-2.6-33.8q0-17.8 2.8-35m130.5 89.5H348l119.1 24a222 222 0 0 1-207.6 143.3c-95 0-176-59.5-207.6-143.4z","M494 21.6c-15 8.5-29.6 17.6-43.7 29.2l7.3 38.6c14.3 4.3 26 5.9 36.4 6zm-99 24.5c-15.3 0-32.5 2.6-53.8 6.9h-.5C326 55.2 300 65.1 274.3 92l44.3 11.7c1-1.5 5.9-9 6.8-10.6l15.4 9.4c-12.5 20.5-26.7 35.5-44 54.5-2 4.7 1 8.2 4.4 10.1a26 26 0 0 0 16.5 2.2c23.9-15.8 40.8-36 56-56.3l5.4 1c11.5 2 26.5 1 38.7-3 11.1-3.5 19.3-9.3 22.7-15.6l-8-41.8c-12-5.2-24-7.4-37.5-7.5M228 98.7l-29.5 116 9.6.3h103.2l.9-.2 6.8-27.1a38 38 0 0 1-26.6-4.9c-5.2-2.9-10-7.2-12.6-13.4-7.8-20 15.9-37.3 28.7-52.7zM69.5 201l-23 46h418.8l-23-46H334.2l-3.5 14H352v18H160v-18h19.9l3.5-14zM41 265v222h430V265zm14 14h402v194H55zm18 18v118.2l34.5-75 73.4 31.8 66.6-45.8 37.5 57.2 50.1-4.6 31.3-39.3 72.6 55.1V297zm169.5 54.4L152 413.8l27 41.2h95.6l19.7-24.7zm-126 12.4-42 91.2h83l-30.3-46.1 36.2-24.9zm253 .7-72 90.5h140.6l.9-1.2v-36.6zm-49.9 33.8-23.4 2.2 9.8 15z","M488 348.8h-70.2l-15.1 87.4-48.8-87.4H169v-50h190v-157h129zm-145-273v207H158.1l-48.8 87.4-15-87.4H24v-207zM136.7 215.3a11.4 11.4 0 1 0-22.7 0 11.4 11.4 0 0 0 22.7 0m61 0a11.4 11.4 0 1 0-22.8.2 11.4 11.4 0 0 0 22.8-.2m61 0a11.4 11.4 0 1 0-22.8 0 11.4 11.4 0 0 0 22.7 0","M373.5 25.5c-33.5 0-67.6 13.4-94.5 43.2l37.3 145.1h-33.5L318.2 346 201.4 157.6l50 5.3-48.9-115.6c-82-48.7-197.7-6.9-194 110.9 4.4 138.4 191.2 184.6 247.4 331.6 59.4-147 251.3-184.3 246.7-331.6C500 76.2 438 25.6 373.5 25.5","m192 17.7 16 34h96l16-34zm-9 53v51.9h32v22.2c-19.3-9-42.6-8.2-55-8.2-50.5 0-82.1 21.9-99.5 48S39 240.1 39 257.6c0 52.5 38.6 94.4 83.3 131S219 457.3 249.6 488l6.4 6.3 6.4-6.3c30.6-30.7 82.6-62.9 127.3-99.4s83.3-78.5 83.3-131c0-17.5-4.1-46.9-21.5-73s-49-48-99.5-48c-12.4 0-35.7-.8-55 8.2v-22.2h32v-52zm18 18h110v15.9H201zm32 33.9h46v60.7l15.4-15.3c11.7-11.8 41.6-13.4 57.6-13.4 45.5 0 69.9 18.1 84.5 40s18.5 48.5 18.5 63c0 43.5-33.4 81.7-76.7 117-40.7 33.4-89 63.5-122.3 94.7-33.3-31.2-81.6-61.3-122.3-94.7-43.3-35.3-76.7-73.5-76.7-117 0-14.5 3.9-41.1 18.5-63s39-40 84.5-40c16 0 45.9 1.6 57.6 13.4l15.4 15.3zm-41 71c-64 0-80 48-80 80 0 64 80 96 144 144 64-48 144-80 144-144 0-32-16-80-80-80-32 0-48 0-64 48-16-48-32-48-64-48m125.7 14.6c3.6-.1 5.9.3 5.8.6-16.5 7.3-33.9 24.4-44.6 41.7 0 0-3.2-17.7 9.9-31.9 7.4-8.1 21.1-10.3 28.9-10.4M192 209.6c-24 21.5-41.3 58.2-47.2 90.4 0 0-19.5-23.7-7.7-53.4 9.8-24.5 50.1-36.5 54.9-37","M181.8 33v51.5h149.4V33zm14.2 70.2q-1 4.5-2.8 7c-2.7 3.7-7 6.6-19.5 6.6-21.5 0-40.8 5.8-55.1 16s-24 25.4-24 42.5v251.5a58.6 58.6 0 0 0 58.7 58.6h213.4a58.6 58.6 0 0 0 58.6-58.6V175.3c0-17-9.5-32.2-23.6-42.4s-32.8-16.1-53.4-16.1c-16.7 0-23.6-3.5-26.9-7.2a16 16 0 0 1-3.2-6.4h-19c1 6.7 3.3 13.2 8.2 18.7q11.9 13.7 40.9 13.5c17 0 32 5 42.4 12.6s16 17.1 16 27.3v251.5c0 22.3-17.6 39.9-40 39.9H153.3c-22.4 0-40-17.6-40-40V175.4c0-10.2 5.5-19.7 16.1-27.2a77 77 0 0 1 44.3-12.7c16 0 28-5.1 34.7-14.4a39 39 0 0 0 6.6-17.8zm66 45.4c-30.5 0-50 12.9-63.2 32.3a127 127 0 0 0-19.2 66.1q37.5 19 43.8 45a46 46 0 0 1 1.4 8.9 94.4 94.4 0 0 0 74 1.6 49 49 0 0 1 1.3-10c4.5-17.6 19-33.3 44.4-45.6-.8-22.5-6.8-46.6-19-65a71 71 0 0 0-63.4-33.3m-29.8 74.9a16.6 16.6 0 1 1 0 33.2 16.6 16.6 0 0 1 0-33.2m55.4 0a16.6 16.6 0 1 1 0 33.2 16.6 16.6 0 0 1 0-33.2m-28.8 33.6a165 165 0 0 1 13.7 39.7c-9.1-3-18.3-3.4-27.4 0 3.3-13.2 7.3-26.5 13.7-39.7m-37 63.5a90 90 0 0 1-9.2 19c11.9 8 31.5 12.8 50.8 12.6 19-.2 37-5.6 46.3-12.4a80 80 0 0 1-8.4-18 113 113 0 0 1-38.7 6.4c-14.5 0-28.8-2.3-40.8-7.6m-70.7 17a42 42 0 0 0-10 36.3c68.9 5.6 164.2 32 226.7 60.8a42 42 0 0 0 10-36.8C310 391 213.5 369.2 151 337.6m216.6 0a480 480 0 0 1-71.3 28c20.3 4.5 40.2 8.1 58.7 10.8q11.8-1.6 22.6-2.5c2.7-13.8-1.1-25-10-36.3m-203.8 57.6a652 652 0 0 1-22.8 2.7 42 42 0 0 0 10 36.8 657 657 0 0 1 73.2-28c-20.9-5-41.4-8.9-60.4-11.5","M254.5 53s-4.8 37.2-49.5 49.6-129.3 0-129.3 0l-14.4 13.2 8.2 9.1-1 3-52 137.2-.5 1.6v1.7c0 19 8.3 34.3 20.3 44a68 68 0 0 0 43 14.4c15.4 0 30.9-4.6 43-14.4 12-9.7 20.3-25 20.3-44v-1.8l-.7-1.7-55-134.6c24-3 81-8.6 115.6 1.5a74 74 0 0 1 43.4 32l-35.1 190.7 21.4 30.3c-17.8 7.7-32.6 24.8-37.6 51.3-56 6.2-95.4 20.8-95.4 37.7H411c0-17-39.4-31.5-95.4-37.7-5-26.6-19.6-44-37.2-51.9l21-29.7L264 162.3a74 74 0 0 1 42.5-30.5c35-10.2 92.6-4.4 116.1-1.4L371.7 265l-.6 1.6v1.7c0 19 8.3 34.3 20.4 44a68 68 0 0 0 43 14.3c15.3 0 30.8-4.5 43-14.3 12-9.7 20.2-25 20.2-44v-1.8l-.6-1.7L441 127.6l-1-2.3 8.8-8.5-15.6-14.2s-84.5 12.4-129.2 0S254.5 53 254.5 53m-177 103.6L121.8 265H36.6zm355.2 0L476.9 265h-85.2z","M217 28.1v455.8l142-42.6V70.7zM377 55v32h16V55zm-258 0v117.3h18V73h62V55zm258 50v16h16v-16zm0 34v236h16V139zm-240 58.7V233H41v46h96v35.3l58.3-58.3zM244 232c6.6 0 12 10.7 12 24s-5.4 24-12 24-12-10.7-12-24 5.4-24 12-24M137 339.7h-18V448h18zM377 393v14h16v-14zm0 32v23h16v-23zM32 471v18h167v-18zm290.7 0-60 18H480v-18z","M418.8 30.6a302 302 0 0 1-84.1 70.9 298 298 0 0 1-110.3 38 310 310 0 0 0 6.8 18.3c16 .3 29.4-.5 36.4-1.5l9.5-1.6 8.4-1.2.2 10.2a308 308 0 0 1-1 18.7l56.6 8.8 2.5-.1a25 25 0 0 1 25.3 25.9q9-3.1 17.3-6.8l9.6-4.1 2.3 10.2a340 340 0 0 1 7.4 48 287 287 0 0 0 87.3-66.8c-3.2-36.7-16.2-78-39.1-117.8l-2.2-3.8-27.6 71.4a25.1 25.1 0 1 1-24 10.1l39-100.8a322 322 0 0 0-20.3-26m-367 88.1a316 316 0 0 0-21.1 56.5c-14.2 52.6-14 103.6-2.9 143.4a211 211 0 0 1 44.9-4q31.4.8 60 11.5A355 355 0 0 1 131 292q0-41.9 9-79l2.5-10.3 9.6 4.5a280 280 0 0 0 106.3 25.2q7.6-30.1 9.4-58.7a298 298 0 0 1-116.4-8.2 303 303 0 0 1-99.6-46.7M282.4 201q-2.3 15.7-6.2 31.7a313 313 0 0 0 46-4 25 25 0 0 1-1.5-21.7zm-177.4.5 4.2 18.2-21.6 4.9a23.2 23.2 0 1 1-34.3 14 23 23 0 0 1 3.1-7l-21 4.9-4.2-18.2zm388.6 22.8a314 314 0 0 1-87 60.5 346 346 0 0 1-.8 34.3 77 77 0 0 0 45.3-9.3c26-15 40.6-45.7 42.5-85.5m-338.8 3q-6.2 30-6.5 63.6l.2-.4a478 478 0 0 0 95.2 21.4l7.5.9.7 7.5 5.7 60.1-18.6 1.8-2.5-26.8a23 23 0 0 1-14.9 1 23.2 23.2 0 0 1-15.4-31.5 497 497 0 0 1-57.4-14.5c2.7 49.6 16.2 94 36.1 126.6 22.4 36.6 52.2 57.8 84 57.8s61.6-21.2 84-57.8c19.5-32 32.8-75.2 35.9-123.6a499 499 0 0 1-48.3 11.6 23.2 23.2 0 0 1-27.4 31.4l-2.1-.7-2.5 26.5-18.6-1.8 5.7-60.1.7-7.5 7.5-.9q44-5.2 85.7-18.3v-1.6q-.2-32.4-6.1-61.7a310 310 0 0 1-111 19.8c-43.7 0-84-8.7-117.6-22.8m-87.6 106q-16.3 0-33.3 3.3c12.7 31.6 33 53 59 60a80 80 0 0 0 52.8-5.3 310 310 0 0 1-10.4-44 159 159 0 0 0-68-14m137.6 80.2h130.8c-40.1 44.6-92.7 42.8-130.9 0","M256 16c-24 0-72 24-72 48s48 24 72 96c24-72 72-72 72-96s-48-48-72-48M64 184c-24 0-48 48-48 72s24 72 48 72 24-48 96-72c-72-24-72-72-96-72m384 0c-24 0-24 48-96 72 72 24 72 72 96 72s48-48 48-72-24-72-48-72m-190 0a72 72 0 0 0-74 72 72 72 0 0 0 144 0 72 72 0 0 0-70-72m-2 168c-24 72-72 72-72 96s48 48 72 48 72-24 72-48-48-24-72-96","M258.1 20.8h-3.3c-39.3 1.1-81.5 16-123.8 50.5l-6 4.9-5.7-5.3a102 102 0 0 1-25.7-43.7c-9 37-14.6 81.4-9.2 114.5 18 1 45.4-2.1 73.7-7.8 17.8-3.5 36-8.1 53-13q-20-4.5-38.1-12.1l-16-6.9 14.8-9c46.4-28.5 81-40.8 120.2-35.6 33.2 4.3 69.4 20.8 119.1 47.2a196 196 0 0 0-104.7-77 170 170 0 0 0-48.3-6.7M346 116c-46.7 0-46.7 0-46.7 46.7v186.7q-.1 14.3.4 23.2a665 665 0 0 1 50.7-12.2c24.7-4.9 48.4-8.2 68-8.4q9.7-.1 18 1l6.3.7 1.3 6.2q3.6 17.1 4 36c38-.1 38-3 38-46.6V162.7c0-46.7 0-46.7-46.7-46.7l4 7.6 12.6 25.6-25-13.7-36.4-19.5zm-282 0c-38 .2-38 3-38 46.7v186.7C26 396 26 396 72.7 396l-4-7.6L56 362.8l25 13.7q19.5 10.7 36.4 19.5H166c46.7 0 46.7 0 46.7-46.7V162.7q.1-14.4-.4-23.3a665 665 0 0 1-50.7 12.2c-32.9 6.5-64 10.2-86 7.5l-6.3-.8L68 152a187 187 0 0 1-4-36m354.7 254a381 381 0 0 0-64.8 8c-17.8 3.5-36 8.1-53 13q20 4.5 38.1 12.1l16 6.9-14.8 9c-46.4 28.5-81 40.8-120.2 35.6-33.2-4.3-69.4-20.8-119.1-47.2a196 196 0 0 0 104.7 77c52.6 15.1 113.9 6.3 175.4-43.8l6-4.9 5.7 5.3a102 102 0 0 1 25.7 43.7c9-37 14.6-81.4 9.2-114.5z","M128.7 115.6v147.7h285V115.6zM16.8 136a155 155 0 0 0 95 93.8V136zm414.4 12.3V237c21.5-9 43-25.2 64.4-47.3-21.5-22.6-42.6-35.2-64.4-41.3M205 280.8a267 267 0 0 1-60.6 100.5h257.8c-28.7-29-50-62-61.5-100.5zM101.8 400v43.8h337.6V400z","M252 19.4c-18 0-35.5 9.9-43 28.5v9.7L197.6 55c-14.3-3.2-25.8-1.2-33.4 3.8S152 71.8 152 84.3c-.2 9.6 1.9 15.9 4.8 20s6.7 6.7 11.9 8.1c10.5 2.8 26.7-.4 41-8.7l6-3.5 5.1 4.6c8.4 7.8 14.5 11.1 20.6 12.3 6 1.2 13 .3 23.4-2.9l9.9-3 2 10a30 30 0 0 0 29.1 23.5c13.3 0 23.7-9 27.4-21.5l2.2-7.5 7.8.8a32 32 0 0 0 25-10.3l6-6.8 7 5.8c18.5 15.5 35.4 17 47.2 11.5s20.2-18.6 19.3-38.8A37.5 37.5 0 0 0 422 42.1a57 57 0 0 0-51.3 8.2l-7.5 5-5.3-7.2c-7-9.6-17-15.5-26.7-17s-18.5 1-25.4 8.4l-7.4 8-6.8-8.5a51 51 0 0 0-39.6-19.6M65.3 120a735 735 0 0 0-36.4 256.2c39.6 17.2 81.4 18.1 123.4 18a957 957 0 0 0 6.6-34.2c-32 1.6-64 2.5-94.3-9.2-2.3-66.8 7-121.6 28-187a304 304 0 0 0 83.3 7.5q0-17.6-1-32.3a474 474 0 0 1-109.6-19m148 3a92 92 0 0 1-20.2 7.3c3.1 33.5 2 78.4-2.2 127.1a1099 1099 0 0 1-26.4 166.8h269.9c-10-52.6-18.9-111.7-23.6-166.8a692 692 0 0 1-2-119.7 73 73 0 0 1-33-13.2c-7.5 6-17 10.1-27.3 10.7a47 47 0 0 1-42.6 28.2 49 49 0 0 1-44.4-29q-12.3 3.1-23.7 1a56 56 0 0 1-24.5-12.5m-78.4 319.8-18.6 48.4H475l-21.7-48.4z","M258.8 23.6c-28 0-94 87.2-94 158.6 0 59.3 29 79.7 68.7 94.8-15.5-15.6-26-43.7-26-76.2 0-49.2 31.3-89.1 53.2-89.1 21.2 0 53.3 40 53.3 89.1 0 30.4-9.4 56.9-23.3 73 36-18 62-35.7 62-91.6 0-71.4-66.9-158.6-94-158.6m6.7 175.9-18.5 2.7c5.7 39.3 6.6 69 4.2 97.8q-37.6-1.6-73.7-14.7v95.4c-3.3 25.7-22.4 30.6-22 53.5.2 19.6 15 26 22 17.6v36.3h164.7v-88.3c8.6 10.9 27.2 3 27.6-21.3.4-29.1-24.6-34.6-27.6-68.8v-24.4q-36 13.3-72.3 14.7c2.3-29.8 1.4-60.8-4.4-100.5","m463.5 37-30.7 50.7-7-2.2c-27.2-8.8-71.6-7.2-97.7 0l-6.9 2L292.5 39c-33.6 69.2-32.2 117.5-14.7 148.5 18.7 33.2 57.3 49.1 99 48.6 48.8-.6 89-19.7 107.1-54.2 17-32.3 15.7-80.4-20.4-144.9M323.9 137.6c18.5 0 29.4 15.3 31.5 36.6-37.1 18-54 3.4-61.2-26.5a57 57 0 0 1 29.7-10.1m109.3 0c8.4 0 18.3 3 29.7 10-7.2 30-24 44.5-61.2 26.6 2.1-21.3 13-36.5 31.5-36.6m-293.6 51H136A122 122 0 0 0 60.2 215C16.8 250.6 3 316 47.4 381.3c20.3 34 44.4 54.3 70.8 64.2 32.9 12.4 66.7 8.8 100 4.1S284 439 315 441.2s62.1 10.2 90.6 41.2c19.3 21.1 46.8-1.6 23.8-24.2-35-34.2-72.6-47.4-109.4-50s-72.2 4.7-104.2 9.2-60.3 6.6-84.6-2.6a97 97 0 0 1-41.5-31.1h351.7c13.7-52.3 14.9-106.4 1.9-142.1a174 174 0 0 1-66.2 13.2 145 145 0 0 1-83-22.8l-14.2 9.7-5.7 4-5.5-4.4c-46.7-37.2-91-52.5-129-52.7","m408.3 119.5-37.7 52.1 19.5 44.5 34.8-37.3zm86 12.5L384.4 249.5 334 135l-75.2 133L172 136.2l-33.3 114.1L17.9 132.8l39.3 127.6q3-.5 6-.5a34.4 34.4 0 0 1 34.3 34.3c0 13.8-8.4 25.8-20.3 31.2l5.4 17.3c12.4 25.5 71.8 45.2 176.5 47.2 110.9 2.2 178.2-17.5 189.9-47.2l4.4-20.3a34.4 34.4 0 0 1-30-34 34.4 34.4 0 0 1 44.3-32.7zm-391.7 2 1.2 56.3 25.5 25 9.6-32.9zm150.5 3-24.4 51.3 29 43.9 24.8-44.1zm204.5 135.9c-8.7 0-15.6 6.8-15.6 15.6S449 304 457.6 304s15.6-6.8 15.6-15.5-6.9-15.6-15.6-15.6m-394.4 5.7c-8.7 0-15.6 6.8-15.6 15.6s6.9 15.5 15.6 15.5 15.6-6.8 15.6-15.5-6.9-15.6-15.6-15.6m130.3 17.8a34.4 34.4 0 0 1 34.3 34.3 34.4 34.4 0 0 1-34.3 34.2c-18.8 0-34.2-15.4-34.2-34.2s15.4-34.3 34.2-34.3m131.3 0a34.4 34.4 0 0 1 34.2 34.3 34.4 34.4 0 0 1-34.2 34.2c-18.8 0-34.3-15.4-34.3-34.2s15.5-34.3 34.3-34.3m-131.3 18.7c-8.7 0-15.5 6.9-15.5 15.6s6.8 15.6 15.5 15.6 15.6-7 15.6-15.6-6.9-15.6-15.6-15.6m131.3 0c-8.7 0-15.6 6.9-15.6 15.6s6.9 15.6 15.6 15.6 15.5-7 15.5-15.6-6.8-15.6-15.5-15.6","M413.3 123c-46.5.3-107.2 20-157.5 20-56.8 0-124.1-23.7-171-19.2-23.4 2.3-40.6 10.2-52.2 31S15.3 211 21.6 268c8.6 77.9 73.2 119 128.7 99.4 11.5-4 31-25.3 49-46.1 9-10.5 18-20.7 27-28.8 9-8 18.2-14.6 29.5-14.6s20.5 6.6 29.6 14.6c9 8 18 18.3 27 28.8 18 20.8 37.5 42 49 46 55.5 19.7 119-21.6 128.7-99.5 7.1-57 1.7-92.5-10-113.3S450.9 126 427 123.6a129 129 0 0 0-13.6-.5M135 181.8c22.3-.2 44.7 10.6 67 30.8-43.3 54.7-108.4 37-130.1 0 21-20.7 42-30.6 63-30.8m234.7 0h2c21.1.2 42.2 10 63.2 30.8-21.7 37-86.8 54.7-130.2 0 21.6-19.6 43.3-30.3 65-30.8","M257.4 32C140 87.2 42.4 248 17.5 367.8c71.7 0 124.2 22.8 162 63l10.6-11.5C162 390.5 125 367 76.5 343.4c26.1-65 66-163.4 116.7-169.1 19.9-2.3 41 9.7 64.2 43.4 72.3-120.3 141 38.5 180.9 125.7-47.7 25.9-84.6 49.5-113 78.8l9.2 10.4c37.4-39.8 89.7-64.9 162.7-64.9C467.9 249.5 377.3 90.4 257.5 32m-79.7 243.3c-15.3 0-26.4 6.5-26.4 16.7 0 12.6 16.8 26 37.5 30s37.6-2.9 37.6-15.4-16.8-26-37.6-30.1q-5.8-1.1-11.1-1.2m156.3 0q-5.3 0-11.2 1.2c-20.7 4-37.6 17.5-37.6 30s16.9 19.6 37.6 15.6 37.6-17.5 37.6-30.1c0-10.2-11.1-16.7-26.4-16.7","M226.9 16v243.3a120 120 0 0 0 30 236.7 120 120 0 0 0 30-236.3V166h60v-45h-60V76h90V16zm25.3 300h4.7a60 60 0 0 1 0 120 60 60 0 0 1-4.7-120","M256.5 19a52 52 0 0 0-38 87.2L108 184.7h296.8l-110.5-78.3a51.7 51.7 0 0 0-37.8-87.3m0 18.8a33 33 0 0 1 33.2 33.1A33 33 0 0 1 279 95.5l-22.7-16-22.3 15.8a33 33 0 0 1-10.5-24.4 33 33 0 0 1 33.1-33.1M96.5 204l3.3 11.9 65.4 232.7 1.9 6.8h178.8l2-6.8L413.3 216l3.3-11.9zm24.6 18.7h270.8l-60.1 214H181.3zm146.2 16.7c29 47.7-76.8 70.5-60.2 133.7 11.2 25 29.2 41.4 50.2 42 48.9 0 73.6-53.5 60.8-99.8-4.8 24-25 34.9-34.9 22.4-24-30.3 36.5-56.8-16-98.3m-140 234.3v18.7h258.5v-18.7z","M497 14C401.7 17.7 324.5 38.2 265.6 70l-29.5 49.3-5-28.1a299 299 0 0 0-29.3 23.4l-14.7 45-5-25.1a223 223 0 0 0-59 155.9c47.3-93.7 132.5-172.7 212-221.2l9.7 16c-75.3 45.8-156.4 121.2-202.2 208.2H155c19.8-12 39.2-26.8 58.4-43.4l-30.3 1.6 54.2-23c47-43.7 93.5-95 143.4-138.4L356 85l56.5-21a370 370 0 0 1 84.3-49.8M59.4 312v30.4H194V312zM80 361.1l-32.7 28.7-22.2 85 14.5 15.9h177.2l14.6-16-22.3-84.9-31-28.7z","m281.3 21.2-41.3 106 76 103.6 97.1-7.5-3-79.3-78.3-12.5-1.6 41.6 29.1 7.5-.7-14 18.6-1 2.2 39.5-68.4-17.7 3-77.7 68.6 11-2.4-86zm-37.7 45.2-73.7 40 26 137.3 141.3 80.7 154.4-80-11.2-142.2-79.6-1 .6 22.5 26.7 4.2 4.4 112.6-125.4 9.7L218.9 130zm-93 88.7h-9.1q-14.4.5-29.5 1.7a192 192 0 0 0 30.2 35.9 83 83 0 0 0 28 16l-10-53.4q-4.8-.2-9.7-.2m25.5 84.5a133 133 0 0 0-39.4 23.6A305 305 0 0 0 86 321.6c57 2.6 100.2-6.4 147.3-35l-54.2-31zm270.8 49-50.6 26.2c27.9 20.8 54.9 27.2 90.2 28.6a153 153 0 0 0-39.6-54.8m-189.8 4.9a307 307 0 0 1-43.2 24.3 54 54 0 0 0 7 26.5A760 760 0 0 1 124.1 447c-17.6-1.2-24.6-19.1-17.8-37.3-22.8 18-30.4 42.1-20 68.4a716 716 0 0 1-20.8 15.3h45.3q38.6-30.2 72.9-65c29.5 9.1 54-1.6 69.6-28-15 8-31.2 5.6-37.4-6.8a803 803 0 0 0 28.1-34q11 1.7 24.8-2.1c-9-18-13.4-39.2-11.7-64.1m18.1 17a94 94 0 0 0 24.7 60.2c17.9 20.3 44.7 35.9 73.6 50.8 7.8-33.6 9.6-62.7-2-93.8l-34.7 18z","M257.6 25.2c353.1 276.8 16.9 408.9-88 293.2L129 355.5l50.8 50.4c217.6 181.3 524.8-252 77.9-380.7m-146.9 339c-5.5 1.1-9 3-11.3 5.3q-2.9 3-4.2 7.6l55.2 52.8a23 23 0 0 0 11.3-4.6c2-2 3-4 3-7.6zM86 394.7l-55.6 50.7c-16.7 27 14.7 61.2 51.1 44.6l51.5-50.2z","M297.8 422h-3.6l-28.9 58h25.5v17H185.9v-17h44.2l19.8-62c-41.2-7-73.9-25.5-96.9-58.7l-4 28.5c-23.5-19.2-38-49.3-33.9-101.7l-11.5 51.8s-32.4-25.7-12.7-99.1C44.6 145 56.2 23.5 160.8 23.5c137.9 0 86.6 152.8 109.2 190.3l28.4 29.2a133 133 0 0 0-40.2-20.7c-36.2-10.8-65.6 1.6-81.1 24.7-15.2 22.5-17.3 56.1 2.2 90 18 31.1 55.1 63 118.5 85m97.3 1c-113.9-15-174.2-55.6-197.7-96.4-14.8-25.6-14.5-50.9-3-67.9 11-16.4 32.2-24.1 57.9-16.5 42.8 12.7 95.7 64.5 142.8 180.8m-44.3-125.9 96.2 99.2a1439 1439 0 0 1-36.4 9.7 521 521 0 0 0-59.8-108.9M163.1 74.9c-15.3-15.4-29.2-20.1-40.4-18.6-13.5 1.8-24.5 12.7-30.8 28.8-16.7 42.9.2 122.8 71.2 122.8S251 128 234.3 85.1C228 69 217 58.1 203.5 56.3c-11.2-1.5-25.1 3.2-40.4 18.6m-6.4 17.8 6.4 7.5 6.4-7.5c12.5-14.8 22.8-21.1 31.8-19.9 8.1 1.1 13.7 8.6 17.5 18.4 13.4 34.6 1.6 100-55.7 100s-69.1-65.4-55.6-100c3.7-9.8 9.3-17.3 17.4-18.4 9-1.2 19.4 5.1 31.8 19.9m-41.4 24.8 15.4 4.3 22.8 56 19.4-.5 19.6-55.3 16.8-6.7-7.8-19.4-25.5 10.3-13.6 38.3-16.2-40-25.3-7.1z","M382.7 27.2q7.1 3.4 11.5 9c-27.3 19.8-43.5 52-53.1 84.8A388 388 0 0 0 327 225.8h18c0-23.4 2.5-62.9 13.3-99.7 8.6-29.2 22.3-56.1 43.4-73q1.8 7.4 2.1 16.5c.6 22.7-5.6 52.1-14.4 81.6-8.9 29.6-20.3 59.4-29.6 83.9-3.8 10.2-14.7 50.7-11.4 54.7a130 130 0 0 1 26.6 76v3.7l2.6 2.7c14.3 14.2 15.9 25.5 11.7 37.6s-16.3 25.3-32.5 36.6c-32.3 22.8-80.8 38.4-100.8 38.4s-68.5-15.6-100.8-38.4c-16.2-11.3-28.2-24.5-32.5-36.6-4.2-12.1-2.6-23.4 11.7-37.6l2.6-2.7v-3.7a130 130 0 0 1 26.6-76c3.3-4-7.6-44.5-11.4-54.7-9.3-24.5-20.7-54.3-29.6-83.9-8.8-29.5-15-58.9-14.4-81.6q.3-9.1 2.1-16.5c21.1 17 34.8 43.8 43.4 73a375 375 0 0 1 13.3 99.7h18A388 388 0 0 0 170.9 121c-9.6-32.7-25.8-65-53.1-84.9q4.4-5.6 11.5-8.9a62 62 0 0 1 23.4 17 231 231 0 0 1 34.5 50c21.7 41.4 37 95.8 27.9 146 12.4-3.9 26.7-5.9 40.9-5.9s28.5 2 40.9 5.9c-9.1-50.2 6.2-104.6 27.9-146a232 232 0 0 1 34.5-50.1 62 62 0 0 1 23.4-16.9M304 308.8c-13.7 0-25 11.3-25 25s11.3 25 25 25 25-11.3 25-25-11.3-25-25-25m-96 0c-13.7 0-25 11.3-25 25s11.3 25 25 25 25-11.3 25-25-11.3-25-25-25m96 18c4 0 7 3 7 7s-3 7-7 7-7-3-7-7 3-7 7-7m-96 0c4 0 7 3 7 7s-3 7-7 7-7-3-7-7 3-7 7-7m48 34c-8.6 0-17 1-24.4 3.5a29 29 0 0 0-10.2 5.3c-3.2 2.5-6 6.7-6.4 11.6l-.4 6 32.4 16.2v27c-.3.2-2.2.7-5.4 0-6.5-1.6-17.1-8-26.1-21.6l-15 10c11 16.6 24.4 26.2 36.9 29.1 6.3 1.5 12.3 3.4 18.6 3.4s12.3-1.9 18.6-3.4c12.5-2.9 25.9-12.5 36.9-29.1l-15-10c-9 13.6-19.6 20-26.1 21.6-3.2.7-5.1.2-5.4 0v-27l32.4-16.2-.4-6c-.4-4.9-3.2-9.1-6.4-11.6a29 29 0 0 0-10.2-5.3 77 77 0 0 0-24.4-3.5m0 18a65 65 0 0 1 14.6 1.7l-14.6 7.2-14.6-7.2a65 65 0 0 1 14.6-1.7","m202.2 116.5.9 24.3 69 25.4 7.8-21zm92.7 10.9-9.2 22.5 55.6 46.2 14.5-17.1zm-100.2 10.7-75.7 1.4 10.9 22.2 65.2-1.2zm-75.3 24.8-65.6 34.3 20 14.9 56.1-29.2zm255 2.1-14.9 17.7 43.2 61.1c-11.9 6.1-24.4 13.3-36.5 19.9-40.1-64.6-101-1.2-47.3 38.2-43.3 67.9-159.7-10.4-240.6 66.5-8.5-6.5-15-56.3-15.2-61.1l-22.4 1c2.5 31.6 8.9 56.5 19.4 82.5h299.4a237 237 0 0 0 125.8-36.1c4.2-2.7 7.6-11.1 7.8-18.2H473c-3 0-5.9-1.6-7.3-4.3a8 8 0 0 1 .3-8.6l8.6-13.6c-15.9-7.9-43.3-27.7-50.1-72.3l-.4-2.6zm-311 53.4L19 294.2l25.4 1.2 38.5-65.5zM385 282.5a34 34 0 0 1 11.9 1.9c13.1 4.3 21.2 15 18.2 23.7-3 8.9-15.8 12.4-28.9 8.1s-21.1-15.1-18.1-23.8c2-6 8.7-9.6 16.9-9.9","M206.1 23.6c-62 0-133.2 38.3-173.7 85.3 0 0 94.5-8.4 109.7 35.5C166.7 215.2 38.3 207.2 36.5 318c-1.4 83.5 89.3 169.8 176 169.8 4.3 1.4 182 0 182 0 19.8-.3 20.6-22.5-48.8-36.6C491.3 303.3 259 292 260.3 405.4c-18-18.8.5-99.8 97.7-95.8 32.9 23.4 51.8 27.3 88.5 19.2 7-1.5 12-25.6-5.4-27l-31.8-2.6c-28.1-25.6-34.8-36.4-6.7-57.4 68.9 18 77 12 77-13.4 0-24.8-9.5-90.6-65.8-93.8-7.7-10.3 9.8-42-4-43-19-1.2-50.4 28.5-46.2 43.9-18.4 7.7-38.8 31.1-59.2 59.6-69.3 25.4-119.5 142.6-120.1 170.6-.6-182.4 153.2-180.6 140.2-244.8-14-69.3-67-97.4-118.4-97.3M432.8 170a13 13 0 1 1 0 26 13 13 0 0 1 0-26","M319.4 26.8c-9.5-.1-19.2 2.1-29 8.6-75 49.7-18.1 115-2 166.2A136.2 136.2 0 0 0 378 188c-6.2-11.7 3.6-29.6 9-38.8l83.4-8.3c12.1-7.7 21.5-19.3 4-24.3l-82.8-11.4c7-28.3-22.4-65.6-41-72-10-3.3-20.4-6.4-31.2-6.4m29 49.2a15 15 0 1 1 0 30 15 15 0 0 1 0-30m43 125a150 150 0 0 1-60.3 20.2 142 142 0 0 1-41.3-.8c-77 18.9-134 36.9-211.2 36.9-24.2-3.1-31.6-12-50.4-20.1 16.2 56.9 3.7 95.6 64.4 131.2 105.1 50.2 218.4 51.5 320 0 22-11.2 33.8-103.8 18-127.1-8.3-12.2-27.7-30.1-39.1-40.3m-28.9 55.3c.3 28-13.3 51-33.5 67a167 167 0 0 1-75 31c-28.1 4.8-57.5 4.6-83.5-.8s-48.9-15.5-63-32.4l14-11.5c10 12 29.1 21.5 52.6 26.3 23.4 4.8 51 5.1 76.8.6s49.9-13.8 66.9-27.3 27-30.4 26.8-52.7zm-186.3 160-.3 44.5a61 61 0 0 0-27.5 24.4h144c-14.9-14.8-33.4-29.8-64.3-31.7l.2-29.2-18-2-.2 31.2q-8.6.6-16.2 1.9l.2-35.6q-9-1.5-18-3.4","M370 18q-4.2 0-9 .8c-81.7 13.5-38.7 142.2-36.2 217.4-84.1-16.4-168 121-289 152.7 58 52.5 206 89.6 331.7 11.9 39.8-24.6 45.2-92 34.3-165-6.7-45-71.7-133.2-10.3-141.3l.7-.5C405 83.4 408.8 70 414.7 56.3l1.7-4c-11.7-16-23.2-34-46.4-34.3m5.1 19.6a9 9 0 0 1 9 9 9 9 0 0 1-9 9 9 9 0 0 1-9-9 9 9 0 0 1 9-9m52.7 34.2a98 98 0 0 1-14.6 26.3c21 7.6 42 3 63-.8-15.4-9.3-32-18.2-48.4-25.5m-89.6 181c19.1 26 21.4 54 11.6 78.3s-30.3 44.8-55.6 60.4C243.5 423 172.9 436 123.6 408.7l8.7-15.8c40.4 22.4 106.4 11.9 152.4-16.7 23-14.2 40.7-32.6 48.4-51.9s6.6-39-9.4-60.7zm-65 203.5a333 333 0 0 1-19 3.3l-3.5 16.4h-13.1L241 461a400 400 0 0 1-18.9 1.5l-7.4 31.4h95.8v-18h-41.5z","m213.7 345 2.7 53.8h-26.2l-19.5-55.4zm150.6.3-.4 4.3 18.2 49.2h24.4l-5.6-56.5a326 326 0 0 1-36.6 3zM397 181.2a90 90 0 0 0 13-1.1c51.2-7.7 36.5-49.6 36.5-49.6s-40.4 9-52.8 23.4c0 0-28.2 27.3 3.3 27.3zm81.8-25.3s-6.8 0-16 .8a47 47 0 0 1-13.2 22.9 117 117 0 0 1 7.4 14C482.4 184.3 479 156 479 156zM490.7 256v41.5s-53.1 32-134.5 32l-6.7-.3-5.4 69.6h-19l-24.5-66.9-162.6-5.8-9.4 72.7H106s-48.2-101.6-23.2-182c-5.5-3.9-11.4-8.2-16.7-12.8a30 30 0 0 1-15 3.9 52 52 0 0 1-29.8-14.1l11.2-11.5a36 36 0 0 0 19.4 9.6l1.7-.1a46 46 0 0 1-4.6-6.5c-5.6-9.8-7-20.3-3.8-28.8a25 25 0 0 1 16-14.8c11.2-3.8 26.8-3.4 34.7 4.9 3 3 7.2 9.8 3 20.7a77 77 0 0 1-19.4 27q4.4 3.6 9.1 7a119 119 0 0 1 48.5-53.8 239 239 0 0 1 124-34.3 259 259 0 0 1 120.6 30.1 81 81 0 0 0-7.8 9.3q-11.5 16-6.1 29.2c2.8 7 10.2 15.4 29.2 15.4a105 105 0 0 0 15.4-1.3 81 81 0 0 0 24-7.2c15.8 25.7 17.2 58.7 28 61 12.8 2.7 26.3 6.3 26.3 6.3M84 161.5c.4-1.1 1-3.1.3-3.9-1.3-1.3-4.8-2.2-8.9-2.2a29 29 0 0 0-9.1 1.4q-4.8 1.5-6.1 5.4c-1.5 4-.5 9.6 2.7 15.2a36 36 0 0 0 4.8 6.2 61 61 0 0 0 16.3-22M415.2 243a9 9 0 1 0-9 9 9 9 0 0 0 9-9","M299.5 27c-27.7 4.2-39.3 15.2-49.2 22.6l-.1.1A272 272 0 0 0 142 246c-6 64.6 6.7 126.2 16 173.3a157 157 0 0 0-73.7 63.1c50 1 114.1 4 154.2-14.9 33.2 24.6 108.1 18.6 125.7 12.7-15-12-31-22.9-54-24.5-1.6-10-2.8-21.4-2.1-30.2 25.5-100.3 58.4-193.7 30.4-315.7 27.7-9 78.6-25.2 89.2-35.5-20.1-15-90.1-52.2-128.2-47.3m60.7 36.5 1 14c-24 13.5-34.5 18-59.7 24.6-9.1-16-22.1-30.1-33.4-43.6 34.6-19.4 53.3-16 92.1 5m-72.4 51.7c-1 18.6-7 37.3-11 53.9-8-11.1-20.7-17-33.2-16.6a36 36 0 0 0-33.2 26 72 72 0 0 0 .4 40.5c6.3 25.1 6.2 69.2 7.7 106.7a290 290 0 0 0 4.8 49.3 50 50 0 0 0 6.8 17.6c3.3 5 9.4 9.2 16.1 9.2h.7l3.4-.4c-2.6 21.6 13 42.2 12.3 60.8-9.9-5-14-10-22.1-16.1-37.7 21.7-84 18.8-120.3 17.7a180 180 0 0 1 58.3-33.2c-14.8-66.3-23-128.7-18.6-183 5.8-61.9 28.8-124.9 93.4-178.1 20 5.3 34.8 40.6 34.5 45.7m-24.2 66.5c18.2 32.1 26.6 83.8 22.8 126.8a144 144 0 0 1-14 54.1c-4.2 6.2-22.3 27.5-27.4 19.9a38 38 0 0 1-4.1-11.4c-2.5-11-3.7-27.6-4.4-46-1.4-36.9-.8-80.8-8.3-110.5a55 55 0 0 1-.8-30.5c6.1-18.2 28.3-14.8 36.2-2.4","M68.6 28.2C-18.2 78.9 17.6 165 191.9 165l2.9-70.5c-71 14-169.1 15.6-126.2-66.4m378.5 0c42.9 82-55.2 80.4-126.2 66.4l2.8 70.5c174.4 0 210.1-86.2 123.4-137M174.2 220.8q-5.7.1-11.8 2c-1.9 29.9 11.6 50.4 48.5 40-.5-26.3-16.2-42.6-36.7-42m167.2 0c-20.5-.6-36.2 15.7-36.7 42 37 10.4 50.4-10.1 48.5-40q-6-1.9-11.8-2m-53.1 162.7-10.8 15.2a34 34 0 0 1 8.2 47.8 34 34 0 0 1-47.7 8.2 34 34 0 0 1-8.2-47.8 34 34 0 0 1 7.3-7.5l-11.3-14.9a53 53 0 0 0-11.3 11.6c-16.8 23.8-11 57 12.7 73.8s57 11.1 73.8-12.7 11-57-12.7-73.7","M363.4 18.5s-43.1 35-62 89.8c-7.5 22-12.5 43-14.7 60.6-25 5.3-70.8 33.9-70.8 33.9l-35-3.8 12 18.3-36 5.7 15.8 14.9-30.3-1.4 3.3 12.9-27-.7 2.7 20.8-23.6-4.6 2.7 23.7-18.9-3.8-.7 19.3-29.7-4.7 2.7 22.2L18 332.1V494h178.5L264 378.3l-36-45.8 12.6-9.8 44.4 56.5c4.5 4.5 9.3 8.6 12.5 10 17.7 7.5 53.3 8.3 69.7 18.2 9.3 5.5 20.4 26.8 30.5 30.5q2.7.8 5.5.7c8.8 0 22.6-3.1 22.6-3.1l12.5 12.1 11.7-10-30.6-31.3 11.4-11.2 32.4 33.1 2.2-1.5s9.7-54.2 3.2-70.5c-7.8-19.5-45.8-43.8-57.3-61.4-9.4-14.4-17-49.5-27.4-63.2a244 244 0 0 0-52.2-47.6c9-15.2 18-34.7 25.4-56.6 18.8-54.9 6.2-108.9 6.2-108.9m65.8 21.7s-22 11.4-46 33.8a214 214 0 0 1-10.8 58.6 355 355 0 0 1-19.7 46.7q5 3.8 9.6 7.7a358 358 0 0 0 33-43.8c31.2-48.8 34-103 34-103m-86.4 214a15.3 15.3 0 1 1 0 30.5 15.3 15.3 0 0 1 0-30.5m107 102c2.7 0 4.8 7 4.8 15.6s-2.1 15.7-4.8 15.7-5-7-5-15.7 2.3-15.7 5-15.7","m139.3 20.3-16.1 4.4c9.4 33.6 22.3 51.2 37 60.4 14.9 9.4 32.1 10.2 50.9 8.5 25-2.3 53.2-9.6 82 1q11.7 5.2 24.7 13.9c4.6-1.4 8.6-3.2 12.6-4.5 0 0 3.2-10.3-2-23.4-4.5-11.5-15.7-26-44-36.2L278.8 60c17.4 6.4 26.8 14.3 31.6 21.8l1.7 3.1q-5.7-3-11.5-5.2C272.5 66.7 250 66 232 64a49 49 0 0 1-24.4-7c-6.7-4.9-11.7-13.4-16-28.2l-16 4.7c5.7 19.6 13.3 30.4 22.2 37q6 4.3 12.9 6.4c-15.8.9-30.7.7-41.7-5.9-12.2-7.7-21.9-22.9-29.7-50.7m89.5 3.6a56 56 0 0 0 4.4 27.7c7.7 1 14.4 1.1 21.4 2.3a37 37 0 0 1-9.2-28.8zm120.3 13.5-10.9 12.5A30 30 0 0 1 348.7 73c-4.4-3.9-8.4-6.5-13.1-8.9 7.2 8.5 8.2 23.4 8.7 31.4l15.5 1.7s17.6-35.2-10.7-59.8m-80.7 69.4c-17.5 2-26.8-2.6-32.4 13.8 0 0 18.8 27.9 68.9 27.2-2.8 11.4-1.5 19.8-1.5 29.9 0 33.6-27 62.9-86.5 62.9-30.2 0-66.9 5.4-94.9 20.5a83 83 0 0 0-42.4 47.7l7.9 10.9 14.9.2v61.7l-18.2 28.3 5.2 82h17.3l1.5-66c8.6-5 28.3-18 45.1-38 22.8-26.9 40.3-66 19.7-114.4l15.4-6.5a113 113 0 0 1-3.8 101.8q42.4-1.2 73.2-6.1l-4.7-56.3 16.6-1.4 15.8 186.9h17.2l2.9-121.7c13.7-5.8 44.9-27.1 59.5-101.1q2.6-13.4 3.3-23.1 3.4-24.6 4-56.3l-24.5-7.7h75.3l7.3-16.5c-7.1.3-15.6-3.4-15.6-3.4l1.7-8h15.8l-85.5-44.3a100 100 0 0 0-26.5 14c-5.6-4-25-16.5-52-17m95.5 226.6a194 194 0 0 1-29.1 41.2l47.1 20.8-20.9 47.5 15 7 33.4-64.8-44.3-37.4c-.4-2.3-.9-6.8-1.2-14.3m-153.8 50.8q-17 1-36.1 1.4a189 189 0 0 1-29.1 31.2l8.7 75h17.1v-65c7.3-6 24.9-21.3 39.4-42.6","m244.3 66.3 11.5 25.2-36.4-13.9 3.4 21.5-190.7 122L22 346.2l18.2-1.9c37 41.8 7.8 117.7 7.8 117.7h32.2l30.8-63.1s-41.5-73.4-7.8-124.9c-3.7 81 43.7 117.1 43.7 117.1l35.3-9.4-2 17.1 59-16.9s-66.8-57.8-36.5-128.1l15.3-9c-16.2 119 72 114.5 91.6 217.2h26.1l-51.5-223.9 17.7 10 23.3 66.9c7 20 26.2 33.2 47.4 32.6l29.3-.9c11.8-8.9 16.4-18 17-26.4q.3-7.6-2-13.4a55 55 0 0 1-44.5 24.3l-.5-16.7c28.4-.9 36.7-27.4 36.7-27.4.9-2.9 3.3-5 6.3-5.7 2.9-.6 6 .5 8 2.8 0 0 14 16.4 12.6 37.2-.5 7.7-3 16.1-9.2 24.5l18.9-.6 45-48c-69.5-46.6-55-96.4-43.9-146.8l-63.7-26.6c2.1 20.1 1.9 36.9 1.9 36.9l-16.7-.2s.6-39.5-7.7-68.1c-2.3-7.9-5-15.2-9.1-19.7-44.2 33.7-31.6 97.8-31.6 97.8l-16.3 3.1s-7.7-41.4 9.7-78.9zm231.7 0-55.7 46.9 33.6 18.6zM346.4 209.4s9.7.2 19.5 4.8a32 32 0 0 1 19.8 30.3c-53.7 4.1-39.3-35.1-39.3-35.1m10.9 171.1 17.8 81h28.2l-7.6-77.1z","M104 66.5a84 84 0 0 0-49.2 11.8 56 56 0 0 0-26.2 41.5c-1.7 15.8 3.2 34.5 18.4 53.9l23-17.9q-14-18.1-12.4-33c.9-8.4 5.8-15.3 13-20a60 60 0 0 1 43.1-6.2c20.3 3.6 42.6 15 63.8 36.1 59.8 80.6 56.4 198.2 56.4 198.2-49.4 21.9-62.4 85.1-48.2 116.1l70.3 20 70.3-20c14.2-31 1.2-94.2-48.2-116.1 0 0-3.4-117.6 56.4-198.2 21.2-21.1 43.5-32.5 63.8-36.1a60 60 0 0 1 43 6.2 27 27 0 0 1 13.1 20q1.6 14.8-12.4 33l23 17.9c15.1-19.4 20.1-38.1 18.4-53.9a56 56 0 0 0-26.2-41.5c-33.4-21.6-99.8-18-154.9 46.2h-92.6c-34.4-40.1-73.3-56.6-105.7-58m-10 109L20 299.6l15.8 11.7-13.4 31c47.6 9.8 93.1 25.5 129.2 68 9.7-68.9-79.9-105.6-79.9-105.6zm323.6 0 22.3 129.2s-89.6 36.7-79.9 105.6c36.1-42.5 81.6-58.2 129.2-68l-13.5-31 15.9-11.7zm-262 68.5c-14.1.3-27.4 8.6-32.9 26.2.3 28.7 40.6 48.9 66.5 41.2-6-7.5-19.4-19-48.7-25.6l5.5-24.4a121 121 0 0 1 53.7 24.8 48 48 0 0 0-30.1-39.8 38 38 0 0 0-14-2.4m200.8 0q-7-.2-14 2.4a48 48 0 0 0-30.1 39.8 121 121 0 0 1 53.7-24.8l5.5 24.4c-29.3 6.6-42.7 18.1-48.7 25.6 25.9 7.7 66.2-12.5 66.5-41.2-5.5-17.6-18.8-25.9-32.9-26.2M256 384.6c72.6 0 32.9 51.4 0 51.4-16.5 0-34.6-13-39.6-26-4.9-12.6 3.3-25.4 39.6-25.4","M35 17 21.4 30c17.3 17.8 21.7 37.7 22.4 60.5.8 22.9-2.9 48-.8 73.4s10.7 51.7 35.4 73.4c12.6 11 29 21 50.5 29.6-35.8 77.3 47.8 132.5 156 133a47.4 47.4 0 1 0 48.5 70.6 47 47 0 0 0 6.4-23c35.4 15.7 86 20 137.1 7.8-13.6-51-42.8-93-74.6-115.6a47.3 47.3 0 0 0-1-81.7 47.5 47.5 0 0 0-69.2 54.8c-54.2-91.9-145.6-134-193.9-62.4a160 160 0 0 1-47.5-27.1c-20.9-18.4-27.2-38.3-29-60.9-2-22.6 1.6-47.4.8-72.5-.8-25-6.5-51-27.7-73","M362 149.1s-7 55.8-79 83.4v-24.7c-2.8-1-4.6 7.9-7.3 9.1h-39.4c-2.7-1.2-4.5-10-7.3-9.1v24.7c-72-27.6-79-83.4-79-83.4-60.7 67.7-121.4 80-121.4 80 102.5-16 101.3 45 101.3 45 69.8-12 65.7 36.2 65.7 36.2C256.2 303.4 256 363 256 363s-.2-59.5 60.4-52.6c0 0-4-48.2 65.6-36.3 0 0-1.1-61 101.4-44.9 0 0-60.7-12.3-121.4-80","m223 43-17.7 6a478 478 0 0 1 24.4 174.5l-1 20.5 16.1-12.8a312 312 0 0 0 102.3-146L329.4 79c-17 49.8-44 90.9-80.6 124.2.1-56.7-9-110-25.8-160.2M53.8 51.3c-2.7 109.6 56.2 193 155 221.8 2.5-110.1-55.2-193.6-155-221.8M389 201.6c-58.5 0-115.7 26-163.5 76 90.7 50 192.1 32.5 268.2-47.5A214 214 0 0 0 389 201.6M137 277c-52.5.6-94.2 32.4-116.8 91.3 82.4 33 151.6 4.2 182.8-77.4a170 170 0 0 0-66-13.9m82 19.5c-37.9 80-8.9 149 75.2 183 37.8-80.4 10-149.2-75.3-183","M377 67.5c-29.1.4-59.1 23.2-68.2 91.7a74 74 0 0 1-18.2 36.5q10.7-4.7 21-4.8 7.5 0 14.5 2.9c19.1 8.4 30.9 19.7 36.4 32.5s4.3 26.1.7 37.6a102 102 0 0 1-15.1 28.9 87 87 0 0 1-12.2 14.4c-33.6 30.6-94.9 37.4-148.2 38.7-43.3 1.7-86.3-3-129.1-8.2 0 0-31.2 10-42 14.5 52 15.9 96.1 11 139.6 4.3 52 17.3 165.8 31.6 241.1-37.2 37.6-30.9 36.2-86.1 17.5-152.2l25.9-53C438 92 408 67.1 377 67.5m24.9 33c4.4 0 8 3.6 8 8s-3.6 8-8 8-8-3.6-8-8 3.6-8 8-8m57.6 14.6L442.7 145c6.2-.1 12.3-.4 16.9-1.1 13.7-3 22-8.5 35.8-8.3-6.7-11.4-19.1-17.8-35.9-20.5m-148.6 93.6q-6.6.2-16.5 5a316 316 0 0 0-42.9 28.3c-30.5 22.4-71.6 53.3-129.6 84.3 17.4 1.1 40.4 2.1 65.4 1.6 51.8-1.2 110.5-10.4 136.5-34.1h.1c-.1.1 4.9-5 9.6-11.5s9.8-15.1 12.5-23.8a36 36 0 0 0 0-25.1c-3.4-7.9-10.8-16-27.1-23a18 18 0 0 0-8-1.7m-2 173q-9.1 2.3-18 3.6v38.1q-8.7-.2-18 .5v-36.8q-9.2.6-18 .4V426a212 212 0 0 0-13 2.5v16h104c-8-10.1-21-16.4-37-19.2z","M272.6 97.4c-.4 19 6.7 38.8 24 49a57 57 0 0 0-3.6 33.8c-45.1-2.6-94.7 28-115.5 75.2l-94.7-86.8 2.8 43.2-57.8-19.1 33.9 53-38.4 18.1c61.9 20.4 134 53 197.2 59l-7.7 34.1-48.7 41 12 14.3 29.8-25-9 40 18.2 4 9.1-40 14.4 32.6 17.1-7.5-24.5-55.8 8.3-36.7q23.1.2 43.8-6.2l16.5 31.3-12.1 57 18.2 3.8 7.5-35 21 40 16.5-8.8-18.5-35.3 33.7 15.9 7.9-17-56-26.3-17.4-33c36.4-19 57.4-50.8 56.4-79a99 99 0 0 0 36.3-27.6c36.7-8.6 83.3-7.7 106.5 17.9-8.7-70.5-60.4-81.8-105.6-83-26.6-33.1-85.4-8.7-121.6-41.1m86.5 44.6a13.6 13.6 0 1 1 0 27.3 13.6 13.6 0 0 1 0-27.3","M139.7 23.5c-9.1 30.6-16.5 61.7-12.7 91.6 4.2 32.7 21 64.9 65.7 95.7-53.6 74.8-86.1 204.4-59.3 277.7 10.9-54 14.2-97.8 53.5-144.6 77.5-25.6 123.9-37.6 140.3-125.7 6.2-14.7 12.6-19.3 31.9-24.7 10.6-2.9 22.2-7.5 22.1-19.2-.2-49.3-28.3-68.4-57.6-67.9s-60 20.6-65.4 49.8q-9 2.7-17.7 8c-62.9-43.7-82.1-85.9-100.8-140.7M32 107a211 211 0 0 0 49.2 76.1 156 156 0 0 0 100.9 42.2c-34.5-24.2-54.8-50.3-65.2-77.2A580 580 0 0 1 32 107m300.1 26.3a12 12 0 0 1 12.2 12.2 12 12 0 0 1-12.2 12.2 12 12 0 0 1-12.2-12.2 12 12 0 0 1 12.2-12.2m60 56.1a29 29 0 0 1-16.1 13.2c33.9 25.3 79.1 76.5 104 105-11.2-33.2-55.8-88.6-87.9-118.2","M123.2 47.2c29.5 15.2 55 36 55.6 67.4-93.7 83.9-84 179.4-97 270.3-67.7 55.6-67.6 91-61 101.3 4 .7 29.2-26 48.4-30.4 14.2-4.1 12.3-16 16.2-25.3C88 445 92.6 453 102.6 456c12.9 3.3 45 28.1 51.5 25.5 1.4-20.4-26-63.9-48-90.1 41-63.3 81.3-136.5 211.1-207.8a39 39 0 0 0-8.8-8l9.2-15.4c11.7 6.9 20.6 19.5 29.3 35 6 10.5 11.5 22.6 17 35.1 15.6-32.9 23-66.4 16.4-90.2l17.3-4.8a87 87 0 0 1 2 8.8c33.2-4.2 55.6-13 85-29.3 3.8-2 19-13 0-16 12.5-9 7.5-12.1 1.9-15.2-6.5-3.6-20.3-9-35.8-8.6-12-27.8-39.6-47.7-82.2-47.7-28.5.1-63.8 9.1-105.8 30.7-44.8-30.4-97.8-37.5-139.5-10.8m287 28.8a9 9 0 1 1 0 18 9 9 0 0 1 0-18","M411.7 19.8h-.8c-11.9.8-66.1 4.2-57.5 79 4.7 40.7 35.6 134.8 8.7 138-10.1 1.1-21.5-50.3-107.6-49.2-79 1-105.2 46-128.6 76-41 18.2-63 26.2-73.5 62.9 20.7-3 38.2-20.1 69-27.5 49.3 12.7 112 47 185 4.2 49.8-12.8 105.4-20 108.3-82.5-3.6-43.6-16-82.3-28.5-120.4-4.4-13.5-11.2-30.7 6.5-37.7 8.4 4 16 8.4 32.7 5.9 14.2 5.7 19.9 35.6 30.2 35 1.1-14.9 6.7-29.7 2.3-44.7-2-6.6-19-13.7-28.6-20.5-1.6-9.4-9.4-18.4-17.6-18.5M198.3 338.2l-37 55.8 73 39.3V494h18v-51l76.7 41.3 8.5-15.8-85.2-46v-81.8q-9 1.4-18 1.5v70.7l-47.2-25.4 30.6-46q-10.2-1.3-19.4-3.3","m231.6 16.2 16.7 120 73.8 20.5c37.3-11.2 78.5-18.2 102.3-43.6 9.7-10.3 17.2-24.8 9.1-38l-75.3 2.3-14.6-31.8h-74.7c-7.7-11.7-22.8-20.5-37.3-29.4m5.7 145.2c-46.9 19.8-110.1 146.3-111.8 276.5-34-58.1-24.9-122.6-2.9-202.6C55.3 287 4.7 448.4 133.1 486.9H346s-6.3-21.5-14.1-28.9c-12.7-12-48.2-20.2-48.2-20.2 27.8-39.2 33.5-71.7 38.6-103.9 4.5 59.8 40.7 126.8 57.4 153h76.5s4.6-15.9.2-21.5c-10.9-13.8-51.3-11.9-51.3-11.9-31.1-107.2-46.3-260.2-90-273.2a1029 1029 0 0 0-77.8-18.9","M258.4 25c-13.7 0-44.7 28.2-44.7 62.8 0 31.6 6.4 55.9 16.5 71a120 120 0 0 0-61 27.3 99 99 0 0 0-8.6 8.5c-38.3-36.3-115.2 13-137 39.2C4 257.5 82 260.5 134.3 250.6q-2.7 14.6-2.8 31.5c0 39.6 11.7 76.2 31.2 104.3-42.7 4.9-62 64.2-61.1 90.4 1 29.1 77-17.7 105.5-49.3a108 108 0 0 0 28 10.7 103 103 0 0 0 23.3 41.7 95 95 0 0 0 23.3-41.7 108 108 0 0 0 28-10.7c28.5 31.6 104.6 78.4 105.5 49.3.8-26.2-18.4-85.5-61-90.4 19.4-28 31-64.7 31-104.3q0-16.9-2.7-31.5c52.3 9.9 130.3 6.9 110.7-16.8-21.8-26.2-98.7-75.5-137-39.2a99 99 0 0 0-8.5-8.5 120 120 0 0 0-61.3-27.4c10.2-15.3 16.8-39.8 16.8-70.9 0-34.6-31-62.8-44.8-62.8m0 150.3c20.2 0 38.8 3.4 54.6 10.5l-26.4 32h-56.4l-26.4-32a133 133 0 0 1 54.6-10.5m-71 20 25.8 31.3-30 44-4.2 6.3 5.3 5.4 36.5 37.7-23.3 28.4-5.3 6.4 5.8 6 27.1 28 13.5-13-21.4-22 21.5-26.2h39.4l21.5 26.2-21.4 22 13.5 13 27.1-28 5.8-6-5.3-6.4L296 320l36.6-37.7 5.2-5.4-4.2-6.3-29.7-44.3 25.5-31 6 4.8c19 16.8 31.2 42.8 31.2 82 0 78.6-49.7 140-108.2 140s-108.2-61.4-108.2-140c0-39.2 12.2-65.2 31.3-82q2.9-2.5 6-4.8m41.7 41.2h59.1l25.7 38.2-33.2 34.2H236L203 274.8z"],An={werewolf:g[0],seer:g[1],bodyguard:g[2],hunter:g[3],witch:g[4],elder:g[5],idiot:g[6],raven:g[7],cupid:g[8],tanner:g[9],minion:g[10],white_wolf:g[11],serial_killer:g[12],piper:g[13],apprentice_seer:g[14],bear_tamer:g[15],big_bad_wolf:g[16],cursed:g[17],fox:g[18],knight:g[19],little_girl:g[20],lycan:g[21],mason:g[22],scapegoat:g[23],sorcerer:g[24],thief:g[25],wild_child:g[26],wolf_father:g[27],wolf_hound:g[28],villager:g[29],mafioso:g[30],detective:g[31],doctor:g[32],godfather:g[33],miller:g[34],vigilante:g[35],townsperson:g[36],robber:g[37],troublemaker:g[38],drunk:g[39],insomniac:g[40],village:g[29],wolves:g[0],lovers:g[8],town:g[36],mafia:g[30],draw:g[41],game:g[11],out:g[42],night:g[43],quiet_night:g[29],shot:g[3],gavel:g[41],won:g[44],sheriff:g[45],tick:g[46],ghost:g[47],net:g[48],watcher:g[49],guide:g[50],quick_night:g[51],nose:g[52],hush:g[53],dawn:g[54],ballot:g[55],talk:g[56],grief:g[57],healing:g[58],poison:g[59],tie:g[60],left:g[61],liar:g[62],luck:g[63],single_night:g[64],anvil:g[65],"beer-stein":g[66],"candle-light":g[67],cat:g[68],crown:g[69],"domino-mask":g[70],hood:g[71],key:g[72],"lantern-flame":g[73],"quill-ink":g[74],rose:g[75],sickle:g[76],"barn-owl":g[77],"rabbit-head":g[78],hedgehog:g[79],squirrel:g[80],duck:g[81],goose:g[82],pig:g[83],penguin:g[84],bull:g[85],donkey:g[86],deer:g[87],boar:g[88],badger:g[89],mouse:g[90],bat:g[91],butterfly:g[92],seagull:g[93],sparrow:g[94],hummingbird:g[95],dolphin:g[96],flamingo:g[97],"sitting-dog":g[98],turtle:g[99]};var dn=new Map;function yt(s){for(let e of s)dn.set(e.id,e)}var xe=s=>dn.get(s),ne=s=>{var e;return(e=/^\w+:(.+)$/.exec(s))==null?void 0:e[1]};var Pi={out:"net",shot:"net",hunter:"net",poison:"night",grief:"cupid",ghost:"watcher",serial_killer:"liar",vigilante:"net"},ke={gentle:!1},pn=s=>ke.gentle&&Pi[s]||s;var Je=s=>{var e,t,r;return(r=An[(t=(e=xe(s))==null?void 0:e.emblem)!=null?t:pn(s)])!=null?r:""},$=s=>c`<svg class="emblem" viewBox="0 0 512 512" fill="currentColor" aria-hidden="true"><path d=${Je(s)} /></svg>`;var Wi=137.5,js=s=>s.startsWith("/"),Ns=s=>`hsl(${Math.round(bt.indexOf(s)*Wi)%360},46%,34%)`;function M(s,e){return js(s)?c`<img class="portrait" alt="" src=${e(s)} />`:c`<span class="portrait" .style=${`background:${Ns(s)}`}>${$(s)}</span>`}var mn=w`
  .portrait {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    width: var(--face, 1.6em);
    height: var(--face, 1.6em);
    border-radius: 50%;
    object-fit: cover;
    opacity: var(--picture-opacity, 1);
  }
  span.portrait .emblem {
    width: 72%;
    height: 72%;
    color: #fdf6e3;
  }
`;var Xe=(s,e=$("game"))=>c`<span class="small-card ${s?"face-up":""}">${s?$(s):e}</span>`,hn=w`
  .small-card {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    width: var(--card, 3em);
    height: calc(var(--card, 3em) * 1.35);
    border: 2px solid var(--soft);
    border-radius: calc(var(--card, 3em) * 0.14);
    background:
      repeating-linear-gradient(45deg, var(--line) 0 1px, transparent 1px 8px),
      repeating-linear-gradient(-45deg, var(--line) 0 1px, transparent 1px 8px) var(--tile);
    color: var(--soft);
  }
  .small-card .emblem {
    width: 55%;
    height: 55%;
  }
  .small-card.face-up {
    border-color: var(--gold);
    background: radial-gradient(circle at 50% 30%, var(--chosen), var(--tile) 80%) var(--tile);
    color: var(--gold);
    animation: turn-over var(--slow) var(--ease);
  }
  .small-card.face-up .emblem {
    width: 80%;
    height: 80%;
  }
`;function ji({seats:s,centre:e,replay:t}){let r=[...s,...e].map((n,o)=>o+1);return t.filter(({swapped:n})=>n).reduce((n,{places:[o=0,i=0]})=>n.map(a=>a===o?i:a===i?o:a),r)}function Ni({seats:s,centre:e},t){let r=Math.ceil(s.length/t),n=Math.ceil(s.length/r),o=Math.max(n,e.length),i=a=>{let l=a>s.length,A=l?r:Math.floor((a-1)/n),d=l?s.length:A*n,p=l?e.length:Math.min(n,s.length-d),m=100*(a-1-d-p/2);return`width:${100/o}%;transform:translate(${m}%,calc(${A} * var(--row)))`};return{rows:r+1,columns:o,position:i}}function un({table:s,words:e,url:t},r,n){let{seats:o,centre:i,replay:a}=s,{rows:l,columns:A,position:d}=Ni(s,n),p=r/A-.3,m=s.scene==="replay"?a[a.length-1]:void 0,h=[...o.map(({role:f})=>f),...i],u=(f,b)=>{var be,Er;let y=o[b],k=(be=y==null?void 0:y.name)!=null?be:e.text("screen.centre",{count:b+1-o.length}),_=(Er=a.find(_i=>_i.seat===(y==null?void 0:y.seat)))==null?void 0:Er.role,H=f?e.role(f):_&&e.text("screen.dealt",{role:e.role(_)});return c`<li class="place ${m&&m.seat===(y==null?void 0:y.seat)?"acting":""} ${(y==null?void 0:y.alive)===!1?"out":""}"
      .style=${d(b+1)}>
      <span class="empty">${y?M(y.portrait,t):""}</span>
      <bdi class=${y?"name":""} .style=${Ws(Ze(k),p)}>${k}</bdi>
      <small class=${f?"shown":""} .style=${ln(H!=null?H:"",p)}>${H}</small>
    </li>`},v=f=>c`<li class="travels ${m!=null&&m.places.includes(f)?m.swapped?"swapped":"looked-at":""}"
      .style=${d(f)}>${Xe(h[f-1])}</li>`;return c`<div class="card-table" .style=${`--rows:${l}`}>
    <ul aria-hidden="true">${ji(s).map(v)}</ul>
    <ul>${h.map(u)}</ul>
  </div>`}var gn=w`
  .card-table {
    --face: calc(var(--card) * 0.5);
    --row: calc(var(--card) * 1.35 + 3.9em);
    position: relative;
    height: calc(var(--rows) * var(--row));
    line-height: 1.1;
    text-align: center;
  }
  .card-table li {
    position: absolute;
    top: 0;
    left: 50%;
    display: flex;
    flex-direction: column;
    align-items: center;
  }
  .place {
    z-index: 2;
  }
  .place .empty {
    position: relative;
    width: var(--card);
    height: calc(var(--card) * 1.35);
    margin-bottom: 0.2em;
  }
  .place .portrait {
    position: absolute;
    bottom: -0.1em;
    left: calc(var(--face) * -0.45);
    box-shadow: 0 0 0 2px var(--back);
  }
  .place.out .portrait {
    filter: grayscale(1) brightness(0.7);
  }
  .place bdi {
    width: 100%;
    font-weight: 600;
    line-height: 1.25;
  }
  .place small {
    color: var(--soft);
    font-size: var(--size-tiny);
  }
  .place small.shown,
  .place.acting bdi {
    color: var(--gold);
    font-weight: 700;
  }
  .place.acting .portrait {
    box-shadow: 0 0 0 3px var(--gold);
  }
  .travels {
    transition: transform calc(var(--slow) * 2) ease-in-out;
  }
  .travels.swapped,
  .travels.looked-at {
    z-index: 1;
  }
  .swapped .small-card,
  .looked-at .small-card {
    border-color: var(--gold);
    box-shadow: 0 0 1.2em var(--glow);
    color: var(--gold);
    animation: lift calc(var(--slow) * 2) ease-in-out;
  }
  .looked-at .small-card {
    transform: rotate(-8deg);
  }
  @keyframes lift {
    50% {
      transform: scale(1.25) rotate(6deg);
    }
  }
`;function _e(s,e){customElements.get(s)||customElements.define(s,e)}var xt=s=>`${Math.floor(s/60)}:${String(s%60).padStart(2,"0")}`,Yi=1e4,Ke=class extends D{connectedCallback(){super.connectedCallback(),this.setAttribute("role","timer"),this.requestUpdate()}disconnectedCallback(){super.disconnectedCallback(),clearTimeout(this.timer)}render(){if(clearTimeout(this.timer),this.deadline===null)return c``;let e=Math.max(0,this.deadline-performance.now());return e>0&&(this.timer=window.setTimeout(()=>this.requestUpdate(),e%1e3+5)),c`<span class=${e<=Yi?"soon":""}>${xt(Math.ceil(e/1e3))}</span>`}};Ke.properties={deadline:{attribute:!1}},Ke.styles=w`
    :host {
      font-variant-numeric: tabular-nums;
      font-weight: 700;
      white-space: nowrap;
    }
    .soon {
      color: var(--danger);
    }
  `;_e("werewolf-clock",Ke);var kt=s=>c`<werewolf-clock .deadline=${s}></werewolf-clock>`;var _t=w`
  button,
  .button,
  input,
  select,
  textarea {
    min-height: var(--finger);
    max-width: 100%;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
    color: var(--text);
    font: inherit;
    word-break: inherit;
    touch-action: manipulation;
  }
  input,
  select,
  textarea {
    border-color: var(--field-line);
    background: var(--tile);
  }
  /* WebKit would paint it white, so it has an arrow of ours. */
  select {
    -webkit-appearance: none;
    appearance: none;
    padding-right: 2em;
    background-image: linear-gradient(45deg, transparent 50%, var(--soft) 50%),
      linear-gradient(135deg, var(--soft) 50%, transparent 50%);
    background-position: right 1.15em center, right 0.8em center;
    background-size: 0.35em 0.35em;
    background-repeat: no-repeat;
  }
  button,
  .button,
  summary {
    cursor: pointer;
  }
  button,
  .button {
    font-weight: 600;
    line-height: 1.2;
    text-align: center;
    text-decoration: none;
    transition: transform var(--quick);
  }
  button:active {
    transform: scale(0.97);
  }
  button:disabled {
    cursor: default;
    opacity: 0.6;
  }
  button > .emblem,
  .button > .emblem {
    color: var(--gold);
    font-size: var(--size-large);
    vertical-align: middle;
  }
  .main {
    border-color: var(--gold);
    background: var(--button);
    box-shadow: 0 0 1.2em -0.2em var(--glow);
    color: var(--on-button);
    font-weight: 700;
  }
  .main > .emblem {
    color: inherit;
  }
  .quiet {
    border-color: transparent;
    background: none;
  }
  .wide {
    display: block;
    width: 100%;
  }
  [aria-pressed="true"] {
    border-color: var(--gold);
    background: var(--chosen);
  }
  :focus {
    outline: 2px solid var(--text);
    outline-offset: -2px;
  }
  .main:focus {
    outline-offset: 2px;
  }
  /* A browser that does not know this selector drops the rule, and always shows the outline. */
  :focus:not(:focus-visible) {
    outline: none;
  }
  [tabindex="-1"]:focus {
    outline: none;
  }
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  details {
    border-top: 1px solid var(--line);
  }
  summary {
    padding: var(--space-3) 0;
    min-height: var(--finger);
    font-weight: 600;
  }
`;var fn="d09GMgABAAAAADtQABAAAAAAhNAAADrsAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAGoFiG8VSHHIGYD9TVEFUKgCEbBEICoGkUIGEHguDSgABNgIkA4cOBCAFg2QHhQMMBxu3cQXcGGePAwrCd59RSLMop4LZ/8cEOeJaz60+IMhsZwjVjtpYJlyUYmLqitI7pkuQlmdyzmd50E7fcdYsvyx/v5NPWCfIyCmfpQ/ZSoJcyhbrPuYMbBv5k5x6iSK5f/6rZ859gpCBIRgqAxTpC3tAc9bsbmw3AoQQQxICJCEBEoIGjxBCsOCB4kGsSMBrVAxvndapXevnVK9iVPykctRO2hNOvtfenwGffHM9WjAwoMYt363ldDnNlc68nXF1+2GJE37G6VN0gucLEFRu7RZRhifCn9X8hMhu+2BWI1UTYCYh+UR86gJXuOab+Kl6XsGC2zxSzdfgPJ6Ax9ZK616qphJV45+JFxhmDlVU98ip4yijZcx5wcvzUAD/h3P2b/ceyIEwerWtHnKoAyrgkO+S0bVsM9dm9olhpA7GED9nyRJQoa8ujrv/n02rtH7DWNaQamb9NJ5DLRkOODccIEQUcamqZXWpukdWW2MLrAH7wDBgDcpaUo8sP1ljL6EP2NlxRrJ1YFgEyi4CijCI8OV7Qbbvosti4vSCOLosPn+Kv/qAXfXfyS0Ye5M1iMu9Sebr/+5K1wzhCIcEuYpIEEnnNXTmIYpuPOxxDZKFH6S4d9dahsuWjmx7EcWrSChHqf7dKcBMABQfCAQCh0PQ0SGYmBBOnCDc8CA8eEGIiSEkJBAyMgh//hCB1BDhwiEiRUJEiYbQ00MYGSFMTBBmZoh0mRD5bBCFCiGKFEGUK4ews0PUqIWo1wDRqhWiTRtEp06IL30J89hjmClTMM88g3npJQwCzEAqAbrVNqk5wDrp8PYmYCEBxtADgZ54tKMJOJ9cJ7CAAALgllzljIIEBA2SN6mG5CwGZXKSHnP0iUl41FHEN17hhx0GQkEA/u2Naa+88MQX7rjmojMmfOCQvXbYZK1hKywyV6cW9SqVsEESURshqdrjqRoTc19FEMi4rMcb80aOEkurpHano5b92UrHtg/YXO7YUduF7zzhqI321k7gQ/mfiCnhlPonMHzvLJfZuSCny2J5Nr5ep+REfKJJgXFocX7CdbDuOP3Q4lwmNlaJfSgMKLagONxGjpDKzlFKCBwdkxM3XDwePHkRk5DxFyiIilq4SGsdcz0jE7N0Gawy2RQqUs5uG7o75a3adCIDqwDLAUsACwHzQOJSY5KgHZX+q1cu9zq0yJP6YSWyL/mcnfLMSygadIFfIKDzzgYkMP88PCskCAKmglPYHcDFV+xDB7MTWmaDHEr2yWMTdK1iVEw0VkbNUgBsp3g2xDHrLsIwZ3Br756tg5Zs7QiaOK51ugJ9mRrZC8OWEiHm9QaSmpMaR5cR54avjZHL1aBb5CwSLqO8LzTotBVHV3VZu/At976RGMflIwmWFZ8zgyOw2EsDPN0qjN8LL+6nd2eHy43CHrWMCqHKH3iN5xGKNZ1eoH25/+3Ky9mH/br5OcvNTF6bWVDKay1rmR59a3WPrU4gOgZ3/kfvL90OcTH8n5yVicewMV4cHph4b/hgiHt2JGaRIK84q8vOXLs4ImhYWunWAXPMfB2lLIyd1fh7AgorvGeQv1PioxqfO7Ues7ivK8gXzEOAnWY7eTlQHVzWYXoRbtwM7966XjSkycBpE3vCHr3hoMcd/MLApwqCXtgnp6WtFVFUzlmtpl02WzEvGKGUvdIvoo1S1f4PrJkIKOskpq8xZ2VNFvqO+auJLqd+eXRMxSJ2npWWCp5/3dBIhQn4xutYkSMc5MGzW2wR1nIUSAbf33JJ/jgDIj5/qBXIdMJquxd6zMMbwTI3M67JWBpeSAsCpi+Lft8wzVL80ysGEan38HUE4Lwi+o1YdlPKJzWzmnB/S+mDuCBoMiXhisI1+szIWkn7VvrrTTDaKC3Fx8qTJ9tryOKJK/eTYFq8rFdumC97fptLlDKxOFozh06ndg3CGfhvtHfbBGYzLUheWHj9AIzeM+KSYru00f8iXq7dlcPWx6ws5zbTDWzs4encLVfjFg+/KRKE4ZLO/JDdhgRtZqNVf8iH6XWLHcTY5PtiqeMwZZZ9sCtm7il2xPhj1bookyq2/NAkrX2hWyyAeH+f4TBwndqHz37EahGJHRDnhYM7wS+HoJZMqhL6aoS5Z++zONI+Goy3T+OAzYfPLDUjQeK3IKDIFg+xzxeFbLRPvKWybKyny34f9Zm1mPq05+OhGmD3XMa3VNwHbaklArGCOazrVTPNVah0GEm1b+5r6Y0Zi2ZQ6+EQbnwQ0G6tL/Zpa6puSOqB79Tc972BGRHSwY71HBTdc4ap3bJaHvoUw2fuiST9QvRWrfp+GroaGObRA3Gj43MDw2fQzG96/1abpfvh2crM2KqC9YHAHB8P14G/o0asRhBDFRtyxni/c5PemlgppApGveywndUr7f6a3QP9Aomi363dUcsT5i1sZZfUZscchFxpsJzVQnlINpp+RMd1ZgxGbPQ7i/Co8h6e9j80U8KZz6OgWrvde7wHSEULhh/gci4dw8/tkDjkyUlh+iGjRjgwoHW+Gd2JcBa+sO7w4hwKJYYdJQodM/0uDs3fEg76+goU7a33GfpEGQppBz8WXnTHwo7utUb7n8vrJyUFsFRQC4WcUdXVoy2oChczE2h9f0iJ/D/jvJX9W3El2asu3s/ig2PQHRLzoNtHq/4CEULnvDcHUf1QWdpvhtTx4Q9rm3EZ49/QlLtF/GVpGmwdn5TULK36Ztxi7Bzy5PHvUTABkjWo+mHDrloi4uyFFbEg6FUvB08WzbUy0pQo0XW+l/2nVCZsoQiIPuBmI/qsscZiG4xZYtxRy02YsM5pp6131lkbPPXURs89NwaVAoGjIBBQdAwYJiaUEw6UGzcYLncoDx68efKCEhGREBNDefPmRMIfRkEJFSAAJlAgVJAgdCoqztRCkYUJ4yFcOJoIETxF0nIRJQohmh6VgQHCKBHpfys5jac7nCF3dZ48fv9h/SErUMBdoVkYitiRVKqCqFaNpEYNRK06TPXquWrQDNeihVKrVhwODgHadHDTqZNAly6BunWT6dFDoVcvf3PM4WuuuXzMM4/YfPPJLbCASJ8+UkOGeBk2gq0IsLs3YhmbH9PLuD249mKefZjvPcyzH/MdIFl80BF+FJhtAgudxkJnsdBTjHiO3SHP7zmKhyQQG5Ay0msHEYLY0qTKML2HInhEJDJyCHcsVPiqppqrYJzn9UDzkGm4AVZGfn0hvKA1lRh8OdXHBPl/pW6MN2e4eYiHjcUXR/CdLhEvQoxoYUIF0FIIBysPy+NK4H/ks+P5+QN14biIeJ/gcoHnxwVDlnz23z8lQN19S0G8RQLO+UvQM3+qcSqvbP5rGaeipkJTJsOTJZOmiS22Q2T+xML6JBgvaOLc0321P+m19DzD3V1tan43dVkG8WfsrDa3Hh7do9kN6J/1iqRs4E12l9WjugP3+ZqoPV5ra1m1k7BkNVVt6zOdV3kBsSepfiT+HK/fodgQBDAzEYKEgqcAKlJhDBRM7LSqdcrvu9K15pmvzoBBDf0lz442WzfjFptwqwPY4Shu8xS3e96/gydkXIVWwIAEZKAAFWiAHzUVhjBy4YJE8BXJmbZ4osdlMRALcRAPCaAD/dQt3LTicwBnYmsv0NGNmI9RcX9moren/+ZzlAADEpCBAlSgAT61iKew8aMIbJHjJ9riiSYVA7EQB/GQADrQT11AqL6nWnrFgactz9sBHTt9TgixLnl/1H0k/eRG8a2jsKkQpp/zCjFm8+OiCJyiXsgYKzGAUR1NoQBcsCuBCwzOH7n6450Vra5bkexsQUARDFzzYaCUR6iJFbicSAEO/WfnJnK4aGAjYGNgE2BTYDNgc2AL4G4UyD1rCV9S2oLWRBzzlmj0+G0sEaxCNhB5g1oMdM3aimXIdDq2ERp8rBA3TtJXoZ+nAe7CrJfrOi/xgASMJp4kD6vgNCyVOZpYwOfxHuFHCg74EHJACHxgi/dJoPLVAcwHjsnRgPuSYLkJknfvhXVFTSOTA91VOW5h0MWrU4Ka9twZCIIIZC5QVDX2DOE/pwETO22FGkCzKci7ifFGMFPBCZzBBdjgChzgAg/4IAAhuIMneIEYFKCEQDCACcyQDBZIgVRIgwywQiZkQTbkQC7kgw0qoQpqAKM/TSAMOsr0zknwsYW+jaZhSyRjELuBY0gASGt4PyXWgQzHEFGsXP3LQAtSQqfZk/hqlopUhWrkuGBq8wMSxUSyZVbOgnfUFS7YS5dTnpXSCcZoxiZAUShx0qn2RqABEUACANqpoRiBQFiRKqdOIYO6oWzAjvLT5xCaBOBPeBk4FtgB/Y9WRWEH8RJu2J3/D4LlOKZ9MQJ3AvLXOgUsBoV4w2Cu0mAh6LnH1rYjKICBIuUJiINGmRhakEZHrLHLumTZVLTmm0khwcmuy/WonjSCkTCaeC6xUOwlloil4iixUdznfYuELXGbmYHFqEXZgVezMGC93ZxivtijIe31Z1vAyBCD/8/w73/+92/A/94H39wN8M0J6jSLfXZ4+uTUylQdIDTALr4A5DYAuSnDQDw9zvsXjNpgtQ995ryNdtip31nDdltjkyFjTjruhHUuQBCvlRnKYULE3AoBPKyKCHZY2wzY7obN7otmeP2MmcZE3omsKHgVjbtSNW+pwsH+w9zioq0+dcwq7/vYBz5xyTV3XbbCXqfsMemBK85ZZrmbnrtqrduWWmmfxRZZYj0KFAkNGRWOwZUzF2zu+ASEWLxJ+fAl5+cMmVDBNEJoKdWJFyOWTpwEeolSJbNIkStLthxJZilTrESFUhPKNWs0W5N2VTr4s5vypZee2WXcQYccgEDGjCPAD4C8BWolMN/1AIueC9C3gDoPoJAHD5k1viLZrh2R0TPxAvHhkgQMbRE0tNlnoIHZCrIJk6E+ylzFKaiNIZO/HMo2XFbydCcYQJMxEz0hNzEpIT4UU8xsUDKYEP3CpZmAGmg5a0fD2VwxEEAUg9kCAuJrAEI90YRMEhhwquY7Ow2ikoFtkv3c8XrozIbULUJmGMBKkexuMFvOIcMLUOEirRyyC0yjQXQdjPEWoiIRaD9vQSAWRFcKWWk663J0a4etE1g2T/rDwJfw55V6IGp0B9ucEkLwdWVGyqKDupNZwrfkjdvRP9pOucPQHIYM6knj14ONqiCpqpF2wSOj5ZQxbdJ0q/8hZe+GGlIZJTQrTV7Y39wkcH7s/tzoL/bbuj/GSqr4YxKTho4OUXI56QHk1ed8Vm23zXCkZtPMUQr0V0V79NSmipf5aA89VC8NqPOORt/GT9dPH/qj3Z6TUxZjMV3z1gKceK+paiYQH6ptvQ8v9xa8CMYS+J8TeyoiTheAsAkdQU/OQoIAGwPcwfie5yDsrgxGIYMoLpJFB1O90QeSuJ7ot+6fOwF9RPasjVzSDkI0RceVIDPV+0Zlv2MQz6+k9Mnk6lNEsUSnbvwW0ecaEPbnKeCvGbzolGyI63N1+Ci+vYBf8PAdTSfc5riUOKRAxx+29btmIF891BTsQMbl0AwXdhB21uxoxHdS2/MB7PAoYWegi1QGfSG1OsXkW75QTL/UmqG5dGOHab2HbBNfDWikonOZ/N7Ztm5wbwW88vYRN7pDnVllE2OADBl+WUKKSA/Ruh700dc8LFnN+73iAlxvwVVvtHArPm3YWGHuiYK1VhQwqxa2ntF8YtER50lvgMZABN+iGSDI+siidrRh6rfWNAnAHvI0vIK2OnqKA5PjxTFBVgfrS28xkkMgmTKqgGzEe3flZm9w5SY1ElOSeYK9otztd8mmoe2mAfuKwzhXCfIeTPa6OusUELDrJ+bxdFeo9BZSr7xW9xHYrcsg8D4Tmmy+lus4oE2xNssx3tqTHgd5P0v85w0jhgiIkmmAmK6TuUYz7AgU4TlQTVb7Mg9Z330kCaQUcRyMxr7nP+ReIIwB0UNBcDxwB89D3Ej4eUzX/AAiPtXVFANBienLBT8RjBHwv8yJt3yM23JybnYiLd89E9+pld09wbzV81PjManND+dI3LAdtGzCfcO/Yb48vYch0EDjiDkO7ZvMMmCMydnFe96KkJDlQjb5qehlkGsWKragJu0+EdbO3AKsfPrAX8j1du3hvMgPCESkHUkjGXUOGzrjTlOzbm437Z+Xc8F4AZGNBDzd1hsQAm7h4O/Vh3ujtyBcyIZn7CiGwXwqpIdu9XjopoF5vhOdLyjRd9E0jInePIHGqIojSJtD6TvPGP9La/LVMSEB9sfnXkan8OcoVZaCmIzHpIU2rgC1Me6crGMWRjTSW3ciSiLj9UadCAwjv/B8uJYQwN6fZeS4FFskz4QijXaxL8Sx/i4FzkZbXR4M7dUJ6yKePhMonjPFmESFSmZYR/knkA/M+plKvavphDWhlW/ncv1ms2iGi7fj/QDKvPeECaIjC/e6h3LMfLzRd0aATwevSILAHl1ad36wh5FSGZatRiBaJ8Eb8i8C88OqJwraFPMEpYJIpJPyo0lCA3BIseesyc7rKP6SwbVpp+RXM5EOyBAvkpqQDXpoU4aJPfU9D0B2F6JRsc1ReyK9NfvA3GzXZuyVvUcZJ3YIAGZRqRtV0YNDollV4SLwAWP6LR7Q37KNM5Q05+Fe2rB6B6W32DwcVzqgn724vuQz7IEIY7aHnaHzQEKf6+lBklbNmMBDVNVj+oECPFjfqEbqPDz/wJCDq7xvfChQIwurCIabUWyzJhEBGF/dkmgsAWEFfi4CY5XYHa5Nhnv+IX6z1WNgmk1BLNluUsuJRLsRTZn6MEvJRDJDlMuoXNCprHoCldTaUkOu3WZ+smsb0JRJT8D+gsM4QcHrhJSHjLXjeqb+4unG2+KFhYEeWT6vyuhmI0Uq0uCaqi4BIiz/EG2KrVmOad6TsDFJ1i9/AJN/5BUj+qTDrz+/Yo/budfKrXWqsxzp5kDhKRhMnjFf89AIRE1diSyJbjWW2wRuErRhyJDhllEsV8wcZUj8USYF7lZVXWT1QlSaqCfYSf8k3CePoUOqjzegz5WZHaxfgJv9s4KChBU6VGrKkyrIJjs6NAHbahMs0fRUb8ndU2bvsgvbahZm6OBDn7fNiX9q1k3tNvtLctTCqip98UiokcOyFuGLHenOTNCppuCYmqlnxRJVVdEdHWM0V4BGDJECJdGAC7uHHKJofbEC8HCZpSW3H1AsGRoH5aVCZkQ01lhfY30oU0uSoJ0NlTGHLc3vc4Eg5glMNkQQsbLlnygMfUhFvmqHth6T1fBU8/lANOg0C1nAhc/B77Elrb/L6uLwE/JP9lyy67j+Jc0Lz0yvw1bgaLvX+I0g+4q5b4vrVEt0JI7AC8cknRisC3GY2D482IgvRUlMEwoJKeYXLI1+RYkLnbdYhYzi48IeeQ0sdZm3or/34PjI+MTVrEv8SyVoc3oTp9AS6e7E1kCkYl8tmSQG6uaK57iI7BQuaicF0kW3Kyywy9gs05k+zoiTEW5MTkUEQZadp2KYHDHCd9xitzCdciVN25wwf9khfjvVhQkz2Z42hP0eeqxHVld1amSMtqOgzFgOO1Y4veAa+z0xEQNt7qens4yx02a1jxZ3350NOwAuYH38sI+Y7sJBJi3/mChMe+o7ZGMCRvHSz/JEfuZIcjgMw/KlAyZxtoTPSAyWQRTa4yY4p0oRB1KUoduV8c+HLQyoTCyzRWH9WMxdqPsSyewuhbHIprqX8u7OCXkYAm7+mHhAxbwaawPB2qm1T3tH7NgkRYPAwwdw0tkC2LsMC78xsGm4RVv/DOjB/OvHxC3ptz9mD/jvJm9i4kH+fOI14T/OHoJHBL+evZF60WfJZCJhdUjhdFo1n2r5E//paU9ECXwFK72TRZk/a5ILy+4s5ytmx8xpa1ruh5uXhDDdi5R6ylHdhmAidAHRvgEiSwL1Q9B/jacTngGpSA5C4ZGI4qJNPr/jPsSWpx5NOX2uTVPsIiGZ25obg73FxdESO9YCgLyk9XxhxET4KLdYmZdHFXFzpvOJ71qG7qT/gSXsGMThML+3enYTE4YbSdPX3+uwUu/fbjyDPERld92JXTi5EROuDRsT+ZbT/+7V0w2ch3eyzvW0BejuOH66QVhxc7d40m5yrtq5Lg4dqe0o+bju9smitDtwQaojm2AEsRhHNDxBsR8XONwBIp63ZWnuUgV4r8zSF+tCTBD2KUeGPR1n0ZnokEp6119Hb5A8LfwU+/SwdZHgLOnnyz/6qpnlmXBAtQnj/ISIl7hLof/Tm5ARUHAlSgP0fCmDsfUa3CkwduTaH889IY8Vzc8jyc0BKyxI3m3018W8uKiSiFTG76oKD73Hv7tu25cdZHvBRz9YeDvn7M2G4vGfnpBGZfC6ag2GhwdPNZAhqw4JZDP52y1du+4UF5Ev2YY7VMeEfLI5mimO4nnFpYscTXNrMD6cqV/zLOE+H7ZJrI9fPnXRT9599IjTUfMQFeRlevb4MKa+nc7d5yue9KIKjsILsvuvN0fa7/AQ5ZaB4UWBSH77D/pvRq8iuIgKuHx9vXDjE5U65Gl0ymRA3peqPlfzKi/UlUNhxEK+pZNOEJhOhe+Q4cZwYumY2L/ZFDeZHi+wDue8hoig5FhPVkZJxJfgg9DDnPXqDpD5F+rjkjt92veRxskGsL6e89+X4iQV22fisEGhSAvnRM/Okjbpi92J4691xMOGQAXtApv9fbEJocBbknBewBLXkjbSePohoLt+zsv9vdc0fFBEJtMcG2Ov2ctnGJDg2mIvRWtAAtLHrHEzkFXkBPgkAidF1u3SEDE9tEXpI7EBfWFXBmvS0fGJD0dm7gb0Fdk7NI/yWTDpR4f9TvaIqXwa03CTEuZHScjO8tRxxTFxnVltVK3aVyz0V9Liyu12QfdjvcEeYka7QnlufyaaIjEfwe6C0YpF/NCanJvy7hRPwDLBk345Y0b0vtp/BZOGe+0V6NuGqsh9aRIvt0q+8UybYCI/Vexf/nWfo++Oxpi82qYGren56fGiXsmkE0n0vkIfUJrf1w7doGLZ+O69cYbOpTknG/cnnkVPuE7veKZkpPC4icftEzLc2cLHytczkyVwDUMSaWKB0Yh+ITZSyPUMfM6EAoRJr2b8CZJcdEhW10Jv2vQC1Pzj32uZchZI7P9gfNF+FjEj9p6wu2ifk5e6rfGcFDqShOisXjXIJvLtaVBJn6eLZZbyfPxR733mtdyasSuI/nqe74TGH7+Tx0g3zxRYznSB0xuMKrRNUoVpd4Zauy/ESBST1zOv04rMe/KVF2g6d0wKbgPyVqPiwi4ODngWAOW3TZMf3aaNXWrbPJ+BE18QgOMxfvNYhvW8y0pGk/2e4V/QW58rpIrQ3UeRf3hAQ2xC4Jw7u1yTpgvPDx37DPpQqmJo5PFfq7Q2L1met6hAJqtlQY3ddUDAG3R1HaTQBmCzaVXhAiZBPCWAhn821bPt1PphJDsqDgcc5wa6i6V0UT6NUYiTLdnK6pr2qvxDi3a+diETyJ8B548TxrJMt8TyeeUE7vurH1aytLwUTfjVF9feaCYIhjEQq9d69hBc8gbYevJwskOis8QGqVpfulpVgRnhCYl585U5dqDMA+GBRm9pUmTA4cvve+O8M6pQv5CfN0sXIUZj86n1p1BHspVACURoxFF/DDcKEQIlrHDXh3YwJzl6tm9KD3ySZ9/Z1lI+/kn+Aut80V44gAsrenKyrK1psUN2e9RIY0YyklYXnNDmVA5rT3YezCna0tgIYpN2TuOe8TEqDzDXWCJWlpaCYNdm8NTE6b0Urd1uA0zVhTlCYMAn8XdUK6obHZ0HcmZtaWwk44CRx4hWu0NyrUVLQIwnk8Zi2QgwMBJivJJ9dm0d7fVRfqtXfKfgpil5yuzpwBsXozQp0jDzb/buMoLmN5MQKVla5tcuP2rUlQ5ZHVTzDG2Gvd3aZ3UeU2t3msF9+LbDyNu9mSACjYFYw55GHAO9Ovzennkl0YulmY79tuJdLS1FOw/ZOiNqWPm828gBnG1IspZIwjJb0iNXVZeFDlelmsHPyI0+ChsDQ5wJAeEUCt8NiBvFF+ZFsjJfuULeGW8zORHGUpP/99YcYRCCEStn8pvRxr3fUYfdwRf+ydCMVL9LcjdJ7m16t7UizwOcXtkWobRZYks9QvFVISauLWgzalbPM/fr/N1yhFw9+79nRBbd+98EyQLTl10Hssugvj6g8nN2/VYKTvLuD7Mix/7lEPjzmz1yI3TEq5rAidD9vMw02lP2zuTZ54eLx5RnnvhNSH3+GrVRjoLGW0BI8wLIyc0E4gTuo7E6JwRFneudnfBYLW8Ul9j1VaaqSRM/8qLs10U/lUzuDL5e/6+5zy1tVAjOQJyyPJKqjcWdXAqdURQars0rpXfPK6HgSdkEsBFBiGBEXLgIG4g9k4YWj2yE4JH0SLoRRlkWv8JSwG/bKZ8igA0CDY4lPclOQnGJENgIHJ/sPmYr29naUjZuvFtBKZSmdh1OqkqPGLHbiVAiyVTdEAxYvDK5Jj2cKKFEsrmmIThOhb9UU01Ck8/dzd+f1ld7wKeT3UffEPBuBSVQMjDta1vRp6llN+Pg1KSoctdvqCucxPk68Z5vhB1HbGW7WlpKx9/P7z0ssTJYDOf/Z0pMjSmxI9X26JHG9Jztp9YgJ7aO9voqXusVrxT8NKVAmZv/kNrQcyeQEL1O/s9qQF/pzqsPDs3jsv2ydRE5/ELGQQIENXuK18WImU761NhEMBqZZHIIc56HQHALmBTSkU8WZxDAiCH+6L/XYQCx66hDOgDfRRuP6z0iF3N3fr1Gk8tFfbN1EdntVitZG6tiicpjTBcofMC8sqaYkc3OFZb7fqkXLOJ1kWt8FmYHhWWWahdxtgptAXPsCSXRs+T+j2OF3rfHbW5SNTEz6QdE/LoQ0FcWBua66pWypDCFJCspaun/DTiSMS26W6ieP0pUhOezDYHL5vhqpU/lt1UaAmMT7n6tc/gyFpqk08MdcCcjxkRmprEJl6PEtR04k5xd3323mL6MCE2NS4gyRfCYc16cmfMwKFtGKh9o7A7IYv0l6fB0uohrAvLyNMd0kJQQJNKtP9KWpio2GULSC5VknNPpBhsnjq8/3o8p+hQLpJ2jdFX1M6w5MpBt8xdma3ANu6j567A71Sr6aKd2zXI3tx4C4OREUlBNXkRMrC1UVW64ZP4sy9jVlzCrflWCuTPrLBaDcX/kgjMQixHgDGo5GjP0Z9l7pwWaXS2TH35Oiz2L9vybZaYluz0TXCbuL7v5q+v6AnHfu+PYb4y1xCXuehZ8P961/UI09tPXLhVf0+H9nQTu3jlTrR9/q3r7a/vKBydtsNpBI9wrjlSydfO2c3DiLgE0vKIde3edjbEBq9/CbsP3Jy+eeP/8iY62oUYHE5iIfxAscQjlli/5iSFnV9IH2NssEYvIJYCJs2/tSgIYWEcUzXsffWsQs4htv1X3XQobI1giAyUbHWrMYgED7sGJG21DzNcL53br1+vDu9P/HPT/KHpoLidE/Iac0P5dM/oe+kW2mEWkmO3g1nrHO9vJiJ/c5zEUTQJu5dm9+OyVZYoJzgU/0paChwryNp+rn97+v74kj510cfJZnopBdDY3RQbkfyMR55DN3n/8k76eA6dcaMRVAmg4E1OYGun66p3l9Vu3qbf38JIjshkZc+Ge6QkO0BDLEDSXU9Afs70qlU4jLhFA5VZH/MjLH1Yj/2rCCIQGLstc5uHy/8mvsuS/RriJ5ImZybh1vt+2y84Y7fZe6dHdV6Jzk1TZZXk4RXIC0L178vJQ75PeVM2eShyXgxwtDxPU0jz+gv78vbIMuk7Uo5L+4fn+B4kyhT5IJUtIlBe6aAqBwwG174HYEB+jNV6Ec+deo4sMD1RzEb2m1jZsQ/nxRgLBEf40GX2IUX/iIzhCGKHnL2K9yqAp99Q1w87kvP7Kitz+nZZWY7vADtto/FkNyZbkMoO6Jytb3VNs0CFJRcrwcnomOPIbxkyZy0pKMpeOJTVM8VKLlVDSsLK3t6G/BAIqrLLZtlEbykswE8AIz4mLfIVSmDxgILbVm8OPR6wHPkR5ns0GXrDSCm9UL/4eVQ0mn+TIr8nfCuXv5Mrtfp8e/l6pl6gSrttKbATNe0CM5s6x5aHiQW9q+LZ6Ag94fgytDOXX0jz/6vRJt1jG3GlyJeVnLmLsYDTVJpRfl/8plP+/igQbLjWah/NR9bGK2N5IJ5QvzmLVIfw6muvu8Dm+cfjw/3HRhxjv36v/Mj5KnuYBI3gytFYGFRFWzunttJm4pExPtalUp55ry1Z25epixWsnhqCLY3dj4QjODKAuTckP6/JJssMaS+ZARUVm/zoL9OfbRmw026htO18ukC+eiU8kgN5VZBgl/84IdMRWgngjAXTcfylD7SN6Yuv1/L+QmID2hAIClLgOA+9n3rAU02yHd3wtJwe8jDpYfFcIc20zDkT4zEWefGAktoffRIXBdGAaqk9zgYBv6dATC3B/Fj8/v1ptCW9og/2tieH5/Dd42U12ujyCpMMoTgI67kkw+E4UTAfzep6GK7ccw9OIu4c+m21qZaoeCiBOSwpZ95N2hEKQPN1+T0UOfzUfe9cXjBYgU30oHt5/ZA/3Px5C9AgSEgnkz0W8YZTiAiJaLHfTrerC5AEjUmq0HekOfHToYXwR5jYvC/jgRgFnK6nVjAPgzKTg0kwmJFQQwCRI0X5N/MNhETGZHA3NuzSOpCuulJ0IO4WvNn6TXzmmbqx9Z/R1TU7hAQtxxOJgSmYMweI+gcIqC4Y3JWOU47EWApyB9w93JVnPGnABYofY5fKV6+6sfBOyDYqYv/oYUwG/ftvlpTGxKQS4AJeRmvMTbxJYXGldqCjO1LQlmzUOI92yZui1gh3m5OA2Pf2DlEK9uicnV93LP0rHxhTog3tzc4J7CvTQMS+WOzfW157epyjNDCl8TV5QJXiz+u4LF7DhXG9IbBPUjFlyBu3lOQObLY0p4qcnWB+x9v8iii6MC+0BW76md1aCJq5gAGw96hoq7w5Hdkf2t7v8H3nwuPTjQ98rdZL/rueX5xFU737xrs6FePdf0mE7awlccWcHVhEqrMU9/4LX+WWZdmWwxUuoyc8NrCI54+D21ufdQmUAQYlLiFSBxkC3jdoQfpyZQIg1GT0q/hMXxVEieTkfJU/xXgi5DOCHqSprpVKdwlJq8nIDK0nONOBQQv5cFRBA58YlRIaB3uDUbRuyIfx0Cw50vG0C5/UOfIdF/BXMAfR1tsf4cclE7qT/8mBOZfp8RWGmui3ZrHYYYSNdjzjMyZ5CsTRLVJ4+qCcnN6jXikRF5epVvbk5qp5yS+q4b88lkpyS3DI9jHuaOHZSrqdC7xGUkqlpcVkhSJX9maNNC02RwK8a/dOcH6SrfDyM56hXDd9FaH6iRj35243ICbc41VcOhoa9VN5msHBgzeg2LOxx82NyGrlypvhZCxIaQthW2dDpMg9Ha7hhOEKYb18CJQdoRZjh50rO4va9DkYPHvRHjHo/24XxrWJLWVtgip8sKrNaYVImM5Om2vh/fkALkKakBIRFrfN1V7QPFQgCcrMyggxpPq9pSAMb2nJyV+XWY3Kj3OBbT8cJZAdWFSKow10/Ci/32060koen4oW4NYRgx54rcXp96ELZbnYtDt/l9xTl1KRm5JVD3hL9/IZFc7pXDfU2LEBDUXSDK7Dg0+LA4tqJC6QyiY1eREzYdypBx/ArPfDxPu2nWPtXPyV/9z1n6u0F4qjkwGE2Fb9yEL9wpiv2Tr/HASpiaZzmfBpkmZuX2SP+fNDiMuvyUTh8WoALm75HaBdWBn33xbE1B3e9g5H5ZFx9Czagwrl1LjTiFAFUvEcDqZsPbhIADTE/QXMeg8f5i/L29eXVCs73sYGO+IJgeNz438m34xeZKUit9j30/E8eDCKcADp2S0sgAXQurTv2oPeqxyAL7oVie6EfiJndf7yfiu4otz+JLuSdNC5hPcquMjmPsjzNlueFr8Y541ZXYCA+zvX76b4V3Yk+eHwKqJ01c3Tv6fFJBEIH3n/knXeAi7rQtwFFJdDMKjpEM8uj5Wtdx92wqOqPZT+MKj79mPss0Vud8IQzpwYLQANoxDaH6aJrIw6mSdvcAv14c7N+3BI22zxF0DffPy5+fPt2DcfFwn/XQCnhxmVxB4jST6Y3BBNC9x+9Me4Mzw2Hku9UY+stojwXRUqHWmdLCPYvMmZlJKdGf3nT64IFIaKeTxFzCyrz6pIa/GvVSUmZ93WYqcgG/y0JqmUR5hD5v+apT0VGzhO/5LDYsPJiQ5dkMfKH4GyjODtOVRAeE27O99YI7lgV6jS9y4z55vOReYiVkA8x62VgEA3sJybXD1ztT6vs9WgZJoTtCuLeNq4Tl0644wSPxYMTEVyOR3OW6zJWabS6XIUmm+oadXM92ikfCPosLKt3UqjKokpLSppLT/NcYs1GOeLoPQT8+vAij5acqNmuKzIz2C2PFf4v2JlB4a4G/ep1z/+r9fouhZHs8kyaHZcQ2eBIyENyYY5RNwC1ZeHjTV374sB5huj39ArWbb0hzQosDipWZP+7uFGQ7VUsKvZI39/lN4VAOi0mItcelBBrl0enhAWq9VbpN99+LWfqCLXTjh0PFV4jg/9vz5DrNFJjSIJh1hxVtqrQNUkhNyKyh69mqX3L7sVlmyBRb11dPvi7lzC8vE//i16+zMcCS/zCi9xbcqKaXJdZs1wcD5X+z9lWFdnVqF+99tl0jeqLFLrF5Tff7BgwRtU7YrNhETKyeXtp+HhT9944CK99crkAfgihMJnerFbK66GJnGNkBlvM9WJKWAwKGGK8KzrSufIgs/sHfr6B+qVFzcLUaYrvRjnlgT450uJr8fUb82avDIdtVxNSggO8pKyqvkVD8pBQfY7YjqLkXzPc/1JI3oIHuW+dVNW9EJnGKO6z1AYOnLyyJ6Wu9InuZNMMYSO3koGEccmCYQWkdoCyj8Y5fpqm+UY4JBxKrB5pogMJ+RkyGZ+B3ZWIDH9lSkiIMjVDHhEOAm/XU3zfMK2/Il2v598n/sJs14SAwPhs8Hl4yz99a87cmSnHpbiEuZWH5el1lz/JkD2Wvcpnbd15k2GboE0wbdfsTjbWK951q3x+tjcZMSAoGDCyGCJv1V58V3sZJu+6kSdYIc83WTM3P9c4TVC4E06a3+ZEgqL/WQgT4tqczn+ykUyzbH5qVNgcgWG391TDEtxrzEsU6qLnpJQvgySHXPSb2HpYfsXrgCdKeXlt8vLcRH6okhzI6oL7JzW9EPpq8ptf71+o938ve4GmQcSgka+hjdLGM5N6Wo1dndjYNitLLCaWTyY9nR36ZUf8pFRYTaIl+jFCdcEh2tQ0Yo+T1/60Y78XrT7wkiW/0iXy/qtefo0ccmy4Tt0BqcTukjaKXhy52JP1THSrIOGLmAc/nqRs8Glgum7lr9JSLz6+ToGIk6WmnKsOtNwi115+BzFvFG9gcXbqfmayJEpdVhuVy3ucR8kIjqFbBvMnPmkYIRJDpKDfzZHzciuiFKVaX4Z5Y3H0xDHizi7wfJJb88WVIQphJY+lWi6cJc5uTElbwTBjWkVpeVQuT07aDXppCD1xpGHvezWDdEtMMCXD9Bi67v5H1PjdqPcjEJDfDUCI+j+o5kyGlfffmup9t4IdaZDuN3ScsSW5NeUmt0tXmFP9llrqmhPNdPC8n2+mNyWm1LnmVPMwxdI+OzfJzXYmSdLnF9KA2P22muohVhwqhtg3oW9AZgxoaQ1oBZnPjWtLiy8WnW2nX3pshnsbu77UXny25OJS+jXIRLWBi+mHBx9GgOTVcQGeFaAzStoDuvepbU9P1AFpTh+R66sTciLryOWfvdYDYhWxsLs2IrsMBuNTu3NyldiZVh5l586spHwbbeDJiwq6Z8+29WYjsWk+gVl44keDfdqLDuh8O9YovERXjglPK8ZWNLojunGlOx7zvoZXzCsKCSkiksQt4hZrQt7SefN8jEmmXDcO1B5JNJlyOJy1gL/NvXCdpabeb6WQ8BwoPRmUJcfK+xu7zC3eB8LiIcrcvODYY1//7uWl2yCO4qDtQsPTbYr/e0OV3Ucy9CyCjOL08MX2ipXhWcoCerLgjXIxEbPf+ZB7SHZgVI5Xh9ns1RmdkxcYmVWcwbYSMJiYIsxnyDOXh9vLIxYXjVW/rnZKjJvUQer5gAMsq1MKNv6x3mXT7/hfN40EIVeWeq7CKsDA6YooLotMJulIsyQWWTcBc/8OdoRYGAuxPFK2y2w/nenxvDxWzotiTmbsXubRLaqNtyousnjNtGJ6yzXFtXT/7YrtMOuBdpVQ1/qr+2A1i60mnzgdfd9Tf9vHvdHEtI4SIMtcrV199bDrftdHgF3ds0t0D4lgG+/UviC7FbfqVJikxDmOseD4rbYjOWqJkiBbTWiJO5HaO1pw1Qeyv3R373oIY/XnFTydNCcWE1lEVnWR1WwsZeQyrNUFJpGHMhU3EAZ2ivsdpQXX40bX1NDjGcXrto2cxyzkc3N9fnZVZZ5z3veOWWkyFeNZeFZNkdWcWMrMZVirCgy2DxR6BaRoT91y8OCoBpoimGt9843+N2DbpDzV6T+qzzAeKEgrC9LE6UKi8mozk3QZKaLi/JRkDU63V6ENPJ/Vn+3Af1pVUh5RExMk0xuVeZx5zW4u1QEFqYkOqTWwnFngZQ71Twn1P/XTrAy1pCs/+7yLiyz1RYZAGZYeEJLEy8Wyf9v3LceJ+IFg8W5A69Em1to60zZyKanAvHPhnA8TnhNLw7VV8k/JY1pHc+IYZRa1ILC/vMDMuDaX3R5f0eCTVs4rh4xnz9xD3h2Wzz8E83ZrqczEpWfUxuRCfWDLbxa1vw063A2ilOautWlHRMxbZ06d8aqMTHRCKMC9RaEy/vQLWmO51O6TDPaT2hYt2PdrS4xoUdg3mbI40m6PXJySUghIL5SiF7ME6h3BeXnBDr2eCRMupKeTLiig1/y/Uq0zQqM2rjI+gY/UbK1JWezmC82UiMz4OP8p72xtZJlsWpFUlEazQu8G/xX+/isFjW27cRHnGgcOnDhAf6rS7dp3Z/5qKStt2+LaUzvnq9HUCFtASKaWhtNqU4Yfpp9Tp4s8pI+2BC9/dQC8vaD3lCjohUj0IkgkryfEfmcUUPQZPegEYNDZ0K5uj24sgE4HFLoxu8/ZyelcGTWJfciBOgsCmn0jSChQJ9g6fzcK13oW+JAiNUrJX0kQdvWDBNds24t7iDTOlhcbKB35pOGp3qzdhA/rHM2JZvS80fV8/8s3SGJLz9LAS2767FKD7mTkXOj1b7Bkl2uaFxTTcgRpEen7vcwFEttQITnDPUObdWBzpO6vW9B38krolQ5wPu48wfLBMC8xicbGDS3XuRhgaA9QQ6kHqIDB5umYcBaJMCxCbcDZmyi++YOwm46dzAU3EQZktCdolQDITHQS5uKMnsQ+cHmP53G9bMRVl7PgeKboerhzm28+7xOqtwuQYYs9RePdMBI5n4QASI5mjG+Un/Ppt6/q4No0w7PKcOTdpnsmicmdCm5rKiqdLkull70SDPR9L+Xy3zcCB9SjD6yzBnHn2DRmEe52aga3ffM+D5IB5n+aPxy/Ib5m40Y67NorkAiE3gKBt1AguaO6QL5XGMJdoUJhqGC644PzdDU1yT1Rcm/g3WFDVQBsnWHr2MC+XxH0ta/0qSroqa/v06/cbrsLb7vxPhO6fwY9m+lFpn/Z41c+P+bR3TknmB6Z87f3+asX3d3rarbChcKKFsqGuvL1BVevfsv+oZDiklFE9TOzQllUyikK1SnECdBlAAFA9SUsAbYGX6nStRSPUgzU/TjR6p6q4OCXGXZBt/Q8hL6Zd7JT/MsaNjAnUpDiJMkVJ8lk8LDSdwpPOqTwpL1C7NzzEkbBLiRa1ZcwBe5Vj2APpFQ9hu1g87yE/dAgq6u+hO+BXfUIjoCh6jG8B1bPFFwGjhlpI39gRI9qW+kR5X4kfep+7P2TeyrumPsF62v8UjkjG/HD9D8MszspSTFLLMUs4YpZksqZ8S9vHgWGldYqmdKwkikdMgp9SnazaELw/pmjRpGl1KIUQb2GIIjBihmmFLnaZ0Cu9dSiGIDZ4AhvnzmiNEjVSgOU+5Q1Nb9htqHlfqMN4Ur5CdKWogBSWJhu6lmG7P/vRlIGqXDh1+tCKYDlaNl2azDUb5VM68ylKEDBeCk7zgVA2IhKwwzleLDk3d1HXPhfIRED6JE57ColMDMsBqYxyswPvoibSXHrQb4t35HvyvfEfW+yNf5kNBB4QEgUKPE5nJdfgE2u+9VB68642J24I4MBkVOQ8LSA/Od3YPwA6tfey9QV6lq1Wd032WKBI7Ae1zUKUIfs8YG6Vm2W9oVzlak8h3pYIKf29xq/t6EXC0aFsY+oW9RuPEBawe296lq1ue++IYH6GqGhoeLx1qtqla4a1PhHF5GMgFpaVY8AatHWq2qVLhlCOQmI7ci2ofEWnn2bMfOar4n+buN/9a5FfFDxfetVtcpQjS6RwKSeqiru4IeyGlHVKl0YJkl/mH2kGB18x3Tz6zZJKa9b4AEztWXjrYlRKqvX8qtqv4slIQ6KFCWRYszNeqtIyjdrWktRkqzvCIqxwH1rXa9X2d5rFe6LlHWFl6MmwxALdiwfdqba7ctki/xYumvaR2wWXOgs4Zusr73b9lmONcz8c3hdW1XO1omMdYWujeVqiyFAgdXOGYhUTjF/Uwx7BXj3kPMR8Pm6GtLM1P8Hp9L6DgQFChDwaSihyZoBktKEnX+xv88bmro5VFGybwyzximaAYHBghiKZ1TdKCfUxhiV7DWLAVjJlCxErj8yULf+8QG6nBc8/2bBRoN0TEKmqFGBtZyy26jrx871/rPdjNVhpHTG+mqofX3w9XCYdWZIAV+XH9WSoUHJto8fq4hvHSQJFv7E+/mHkgAPHqFfylMGuXIOYtcYb5M7Xs/8b+3kU34kXTr+bDq4BS8cDj78ZBZZkiqasmZ66mr+hUHghEJvdeUj6hz3I5o3vu3q8br6h1dzx/Ngp6V8akhQVs7maGCFWGoDaikIqxP9yptLzSLtRzWodDidwLdekzSbR0ggyWrlRTg75o1/sw4/S/jlADwtIkyR+Z6idpKFCVHQWfE4Wfxx5pjcQssr0jSQukrsezK75DcgF8llj0d26vbIs0/haq8WA5MQA/6LPBoTrYG29qcUOUOy0h98ICuOzl+gduRZnjQVRFGXhjpJdHHvJtMEeU5O0M9Ly6Y23SKgvsHJnrBl3HuKTxCoJONeqxh/4BeHxmoSxQJ5vkv251MC1+EpnM1LWAC1/EcPsbANzka6QMYBHMABHMAB0rIOFdh4tekAHlk1VgJvpu8+BPhBE2ctmBvqcWsoMIP5MMgEB/CIq2oHBMOpHVA0H+2ACbBiBxIuxw5kQjZOGan67VnCMUIIejGBCJK7Uvmq1KlRq12Qn5ot2kRREeu2c6hzvL3yICWdN9o518yhhkoGk1QGdZr0qtIokF6zRpXyVHGgSzVrIqYRRN2xNcrEGabuaOkydBSJot36pc3ADX5tix6OCaH+hFpExXIcVNn9lmTl0KxeFTs2rtMxA0TzSB+8mHxm8JorNSZ3qBDEjvFnU0lnlCybgT9znkRZVI1Ofyj+BsdDNK64H4ClTAaFKyocZnfEKD9SlWRek6ty1TXX+VNQCnDDTbfc/lymEx6smsYdd9W4b5Wjjgnxs9BPbIo+8Dmf91/QihItxo9iGdVp0Khek9l2SGTSLMkPzFo4tGn9NKRvlOpL7Tp16fiMpysyU7csPeaYq9dO87wv27QcufKslM9mvj4LLVCg0CxFfnJCMdfPmdI+o+lfFnceTnnjD2+DISSEDFttwxRvOU9ODiLZhcLFBRLjyAhe2PRKlImTgI7hQx9wDgX2O+CMz1zykY994lMXYZY4jRoqLLVeuQli3kR2+8WvaFjWwPko9cqAxVbot8wgnSGPTfnKsCcMHvnaw9AQHCEQOsJAmAgLcUKc4xJ2XMOZRneEo6qzCgK1o6lOrdZrpapRQmI6I+nHgX1GvNze0V71t4tZWnuIOhzmaCLmqjVqJKvrmtNeQ/H/yMysYpS6oA9h02pL1aE+zDBYT4e31zVW9rXuBDKz9BhpCAAAAA==";var vn=!1;function St(){if(vn)return;vn=!0;let s=Uint8Array.from(atob(fn),e=>e.charCodeAt(0));document.fonts.add(new FontFace("Werewolf Cinzel",s,{weight:"700"}))}function bn(s,{text:e}){let t=[],r=(n,o,i)=>(t.push(...i.filter(({what:a})=>a.startsWith("died.")).flatMap(({who:a})=>a)),{title:n,time:o,facts:i,gone:[...t]});return s.rounds.flatMap(({round:n,night:o,day:i})=>[r(e("screen.night",{count:n}),"dusk",o),r(e("screen.day",{count:n}),"day",i)]).filter(({facts:n})=>n.length)}var Ys={"award.ghost":"ghost","award.liar":"liar","award.nose":"nose","award.save":"luck","award.voter":"ballot","died.grief":"grief","died.left":"left",ballots:"ballot",bequeathed:"sheriff",card:"single_night",dealt_wolves:"werewolf",shown:"single_night",too_few_votes:"tie",counts_twice:"sheriff",decided:"sheriff",died:"out",elected:"sheriff",guessed:"ghost",heal:"healing",mark_counts:"raven",nobody_died:"dawn",poison:"poison",predicted:"ghost",runoff:"tie",stopped:"luck",suspected:"nose",tie:"tie",tied:"tie",total:"ballot"},Et=s=>{var e;return(e=Ys[`award.${s}`])!=null?e:"won"},wn=({what:s,who:e},{roles:t})=>{var r,n,o,i,a;return(a=(i=(n=Ys[s])!=null?n:Ys[(r=s.split(".")[0])!=null?r:""])!=null?i:t[(o=e[0])!=null?o:""])!=null?a:"gavel"};var $n=.15,Us=s=>c`<span class="gauge" aria-hidden="true"><span .style=${`width:${Math.round(100*s)}%`}></span></span>`;function Ct(s,e,t){let{words:r,url:n}=s,{rows:o,least:i,by_rating:a}=e,l=u=>a?u.rating:u.wins,A=Math.max(1,...o.map(l)),d=Math.min(...o.map(l)),p=u=>a?$n+(1-$n)*(u.rating-d)/(A-d||1):u.wins/A,m=u=>{var v;return c`<b class="place">${(v=u.place)!=null?v:"\u2013"}</b>${M(u.portrait,n)}
      <span class="person"><bdi>${u.name}</bdi>${Us(p(u))}</span>
      <span class="figures">
        ${a?c`<b title=${r.text("screen.records.rating")}>${u.rating}</b>`:""}
        <small>${r.text("screen.wins_of",{wins:u.wins,games:u.games})}</small>
      </span>`},h=u=>t?c`<button class="entry" @click=${()=>t(u)}>${m(u)}</button>`:c`<div class="entry">${m(u)}</div>`;return c`<ol class="board">
      ${o.map(u=>c`<li class=${u.place?"":"unplaced"}>${h(u)}</li>`)}
    </ol>
    ${o.some(({place:u})=>!u)?c`<p class="soft footnote">${r.text("screen.records.least",{count:i})}</p>`:""}`}var Gi=5;function Mt({words:s,url:e},{title:t,rows:r}){let n=(o,i)=>c`<li class="step-${o.place}" .style=${`order:${i%2?-i:i}`}>
      ${o.place===1?$("won"):""}${M(o.portrait,e)}<bdi>${o.name}</bdi>
      <span class="block"><b>${o.place}</b><small>${o.rating}</small></span>
    </li>`;return c`<h2>${s.text("screen.records.podium",{name:t})}</h2>
    <ol class="podium">${r.slice(0,Gi).map(n)}</ol>`}var zt=w`
  .board {
    --face: 1.7em;
    text-align: left;
  }
  .board .entry {
    display: flex;
    align-items: center;
    width: 100%;
    margin-top: 0.25em;
    font-weight: 400;
    text-align: left;
  }
  .board .place {
    flex: none;
    width: 1.6em;
    color: var(--gold);
  }
  .board .person {
    flex: 1;
    min-width: 0;
    margin: 0 0.5em;
  }
  .board .figures {
    flex: none;
    max-width: 40%;
    line-height: 1.1;
    text-align: right;
  }
  .board .figures > * {
    display: block;
  }
  .board small {
    color: var(--soft);
  }
  .gauge,
  .gauge span {
    display: block;
    height: 0.3em;
    border-radius: 0.15em;
    background: var(--line);
  }
  .gauge span {
    background: var(--gold);
  }
  .unplaced .gauge span {
    background: var(--field-line);
  }
  .footnote {
    margin-top: 0.4em;
    font-size: var(--size-small);
  }
  .podium {
    --face: 2.6em;
    display: flex;
    align-items: flex-end;
    justify-content: center;
    margin: 0.5em 0;
  }
  .podium li {
    display: flex;
    flex: 1 1 auto;
    max-width: 12em;
    flex-direction: column;
    align-items: center;
    min-width: 0;
    margin: 0 0.15em;
    line-height: 1.15;
    text-align: center;
  }
  .podium bdi {
    max-width: 100%;
  }
  .podium li > .emblem {
    color: var(--gold);
    font-size: 1.4em;
  }
  .podium .block {
    display: flex;
    flex-direction: column;
    justify-content: center;
    width: 100%;
    min-height: 2.6em;
    margin-top: 0.2em;
    border-top: 0.15em solid var(--gold);
    border-radius: 0.3em 0.3em 0 0;
    background: var(--raised);
  }
  .podium .step-1 .block {
    min-height: 4.4em;
    background: var(--chosen);
  }
  .podium .step-2 .block {
    min-height: 3.5em;
  }
`;var[yn,Gs,Zi]=[300,60,4],Ji=60;function Xi({words:s},e){var a,l;if(e.length<2)return"";let[t,r]=[Math.min(...e),Math.max(...e)],n=(Gs-2*Zi)/Math.max(Ji,r-t),o=(A,d)=>[yn*d/(e.length-1),Gs/2-n*(A-(t+r)/2)],i={first:(a=e[0])!=null?a:"",last:(l=e[e.length-1])!=null?l:""};return c`<svg class="trend" viewBox="0 0 ${yn} ${Gs}" aria-hidden="true">
      <polyline points=${e.map(o).join(" ")}></polyline>
    </svg>
    <p class="soft footnote">${s.text("screen.records.trend",i)}</p>`}function Tt(s,e){let{words:t,url:r}=s,{text:n}=t,{name:o,games:i,wins:a,life:l,partner:A,nemesis:d}=e,p=(k,_,H="",be="")=>c`<li>${be}<span class="grow">${k}${H}</span><b>${_}</b></li>`,m=(k,_,H="")=>p(k,n("screen.records.of",{..._}),Us(_.wins/_.games),H),h=(k,_)=>_.length?c`<h3>${n(k)}</h3><ul>${_}</ul>`:"",u=Object.entries(e.sides),v=Object.entries(e.roles),f=Object.entries(e.awards),b=u.reduce((k,[,_])=>k-_.games,i),y={now:e.streak,best:e.best_streak};return c`<div class="profile">
    <div class="head">
      ${M(e.portrait,r)}
      <div class="grow"><h2><bdi>${o}</bdi></h2>${n("screen.wins_of",{wins:a,games:i})}</div>
      <p><small>${n("screen.records.rating")}</small><b>${e.rating}</b></p>
    </div>
    ${Xi(s,e.ratings)}
    <ul>
      ${p(n("screen.records.streak"),n("screen.records.streak_now",y))}
      ${e.votes?m(n("screen.records.hits"),{wins:e.hits,games:e.votes}):""}
      ${l?m(n("screen.records.survived"),{wins:l.survived,games:l.games}):""}
      ${l?p(n("screen.records.lives"),`${l.percent}%`):""}
      ${A?m(n("screen.records.partner",{name:A.name}),A):""}
      ${d?m(n("screen.records.nemesis",{name:d.name,own:o}),d):""}
    </ul>
    ${h("screen.records.sides",u.map(([k,_])=>m(n(`terms.side.${k}`),_)))}
    ${h("screen.records.roles",v.map(([k,_])=>m(t.role(k),_,$(k))))}
    ${h("screen.awards",f.map(([k,_])=>p(n(`screen.award.${k}`),`${_} \xD7`,"",$(Et(k)))))}
    ${b?c`<p class="soft footnote">${n("screen.records.earlier",{count:b})}</p>`:""}
  </div>`}var Bt=w`
  .profile {
    --face: 3em;
    text-align: left;
  }
  .profile .head,
  .profile li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    margin-top: var(--space-2);
  }
  .profile .grow {
    flex: 1 1 7em;
    min-width: 0;
    margin-right: var(--space-3);
  }
  .profile .head .grow {
    margin-left: var(--space-3);
  }
  .profile .head p > * {
    display: block;
    text-align: right;
  }
  .profile .head b {
    color: var(--gold);
    font-size: var(--size-title);
    line-height: 1;
  }
  .profile h3 {
    margin-top: var(--space-4);
  }
  .profile li {
    font-size: var(--size-small);
  }
  .profile li > .emblem {
    margin-right: var(--space-2);
    color: var(--gold);
    font-size: 24px;
  }
  .trend {
    width: 100%;
    margin-top: var(--space-2);
    border-bottom: 1px solid var(--line);
    fill: none;
    stroke: var(--gold);
    stroke-width: 2;
    stroke-linejoin: round;
  }
`;var qt=(s="")=>c`<span class="role-card back"><span class="medallion">${$("game")}</span>${s}</span>`,xn=(s,e,t="")=>c`<div class="role-card front">
    <span class="medallion">${$(s)}</span>
    <h2>${e.role(s)}</h2>
    ${t}
  </div>`,Ht=w`
  .role-card {
    display: flex;
    flex-direction: column;
    align-items: center;
    padding: var(--space-4);
    border: 2px solid var(--gold);
    border-radius: calc(var(--radius) * 1.5);
    background: radial-gradient(circle at 50% 15%, var(--raised), var(--tile) 60%) var(--tile);
    box-shadow:
      inset 0 0 0 5px var(--back),
      inset 0 0 0 6px var(--gold),
      0 0 2em -0.4em var(--glow);
    text-align: center;
  }
  .role-card > * {
    flex: none;
    max-width: 100%;
  }
  .role-card.back {
    justify-content: center;
    background:
      repeating-linear-gradient(45deg, var(--raised) 0 2px, transparent 2px 14px),
      repeating-linear-gradient(-45deg, var(--raised) 0 2px, transparent 2px 14px) var(--tile);
  }
  .role-card.front {
    animation: turn-over var(--slow) var(--ease);
  }
  .role-card h2 {
    margin-top: var(--space-1);
    font-size: var(--size-title);
  }
  .medallion {
    display: flex;
    align-items: center;
    justify-content: center;
    width: var(--medallion, 5em);
    height: var(--medallion, 5em);
    border: 2px solid var(--gold);
    border-radius: 50%;
    background: var(--back);
    color: var(--gold);
  }
  .medallion .emblem {
    width: 66%;
    height: 66%;
  }
  @keyframes turn-over {
    from {
      transform: perspective(60em) rotateY(-88deg);
    }
  }
`;function Rt({table:s,words:{text:e},url:t},r){let n=({name:o,wins:i,games:a})=>{let l=s.seats.find(A=>A.name===o);return c`<li>
      ${l?M(l.portrait,t):""}<bdi>${o}</bdi><span class="wins">${e("screen.wins_of",{wins:i,games:a})}</span>
    </li>`};return c`<div class="score box"><h2>${e("screen.score")}</h2><ol>${r.map(n)}</ol></div>`}var It=w`
  .score {
    --face: 1.3em;
    margin: var(--space-2) 0;
    text-align: left;
  }
  .score ol li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    margin-top: 0.2em;
  }
  .score bdi {
    flex: 1 1 6em;
    min-width: 0;
    margin: 0 0.5em;
    text-align: left;
  }
  .score .wins {
    color: var(--gold);
  }
`;var[kn,Ki]=["\u2068","\u2069"],ea=/[^\p{Script=Latin}\p{Script=Common}\p{Script=Inherited}]/u,oe=s=>ea.test(s)&&!s.includes(kn)?`${kn}${s}${Ki}`:s;function O(s,{text:e}){return s.outcome?e(`terms.outcome.${s.outcome}`):e(`screen.phase.${s.scene}`,{count:s.round})}function _n({needs:s,nearly_over:e},{text:t}){return s.asks==="nothing"?t("screen.wave.read"):t(e?"screen.wave.hurry":"screen.wave.choose")}var Zs=(s,e,t)=>t.join(e.targets.map(r=>I(e)?String(r):x(s,r))),P=(s,e,t)=>t.text(`terms.verb.${e.verb}`,{name:Zs(s,e,t)});function Ot(s,e,t){if(!e.choice)return"";let r=[...e.also_chosen,e.choice].map(n=>P(s,n,t));return`\u2713 ${t.text("terms.chosen",{choice:r.join(", ")})}`}var Lt=(s,e,{text:t})=>e.seat?x(s,e.seat):t(`terms.verb.${e.verb}`);function ta(s,e,{text:t}){var o;let r=e.targets[0]?x(s,e.targets[0]):t(`terms.verb.${e.verb}`),n=Sn(s)?(o=s.result)==null?void 0:o.counted_twice:s.sheriff;return`\u2192 ${oe(r)}${n===e.seat?"\xA0\xD72":""}`}var Sn=({phase:s,scene:e,result:t})=>s==="verdict"||e==="election"&&(t==null?void 0:t.scene)===e,sa=(s,{seat:e})=>{var t,r;return(r=Sn(s)?(t=s.result)==null?void 0:t.ballots:s.ballots)==null?void 0:r.find(n=>n.seat===e)};function Vt(s,e,t){let r=sa(s,e);return[...r?[ta(s,r,t)]:[],...ra(s,e,t)]}function ra(s,e,t){var a;let{text:r}=t,n=Object.entries((a=s.accusation)!=null?a:{}).find(([,l])=>l===e.seat),o=e.role?t.role(e.role):e.side&&r(`terms.side.${e.side}`);return[s.speaker===e.seat&&s.open&&s.needs.talk==="speech"&&r("screen.speaking"),s.sheriff===e.seat&&!s.outcome&&r("screen.sheriff"),e.alive&&!e.leaving&&s.tied.includes(e.seat)&&r("screen.tied"),e.left&&!e.alive?r("screen.left"):!e.alive&&!s.outcome&&r("screen.out"),o,e.claim&&!e.role&&r("screen.claims",{role:t.role(e.claim)}),e.present===!1&&r("screen.absent"),e.alive&&!e.has_ballot&&!s.outcome&&r("screen.no_vote"),e.leaving&&r(s.needs.dark?"screen.leaving":"screen.leaving_now"),e.alive&&s.mark===e.seat&&r("screen.marked"),n&&e.alive&&r(`screen.${n[0]}`)].filter(l=>!!l)}var Qt=(s,{text:e})=>e("screen.done_count",{count:s.done,all:s.seats.filter(t=>t.alive).length}),Js=({needs:s},e)=>s.asks==="ready"?e.ready:s.asks==="ballot"&&e.voted,na=4;function Se(s,e){if(!B(s,"ready","ballot"))return"";let t=s.needs.asks==="ready",r=s.seats.filter(i=>i.alive&&(t||i.has_ballot)),n=r.filter(i=>!Js(s,i)).map(({name:i})=>i);if(n.length&&n.length<=na)return e.text("screen.waiting_for",{name:e.join(n)});let o={count:r.length-n.length,all:r.length};return e.text(t?"screen.ready_count":"screen.voted_count",o)}function L({table:s,words:e,url:t},r){var i;let n=(i=r.role)!=null?i:r.alive?null:"out",o=s.needs.asks==="ready"?"terms.verb.ready":"screen.voted";return c`<span class="face ${r.alive||s.outcome?"":"gone"}">
    ${M(r.portrait,t)}
    ${n?c`<span class="pin card-pin">${$(n)}</span>`:""}
    ${s.sheriff===r.seat&&!s.outcome?c`<span class="pin star">${$("sheriff")}</span>`:""}
    ${Js(s,r)?c`<span class="pin tick" role="img" aria-label=${e.text(o)}>${$("tick")}</span>`:""}
  </span>`}var En=(s,e)=>["seat",!e.alive&&!s.outcome&&"out",(e.won||s.speaker===e.seat&&!s.dark)&&"lit"].filter(Boolean).join(" "),Cn=(s,e,t)=>c`${L(s,e)}
    <span class="words"><bdi class="name">${e.name}</bdi><small class="labels">${t.map(r=>c`<span>${r}</span>`)}</small></span>`,Dt=[mn,w`
    .face {
      position: relative;
      display: block;
      flex: none;
      width: var(--face, 1.6em);
    }
    .face.gone .portrait {
      filter: grayscale(1) brightness(0.7);
    }
    .pin {
      position: absolute;
      display: flex;
      align-items: center;
      justify-content: center;
      width: 46%;
      height: 46%;
      border-radius: 50%;
      background: var(--back);
      box-shadow: 0 0 0 1px var(--line);
      color: var(--gold);
    }
    .pin .emblem {
      width: 78%;
      height: 78%;
    }
    .card-pin {
      right: -16%;
      bottom: -4%;
      width: 56%;
      height: 56%;
      animation: land var(--slow) var(--ease);
    }
    .star {
      top: -4%;
      left: -14%;
    }
    .tick {
      top: -4%;
      right: -14%;
      color: var(--good);
      animation: land var(--quick);
    }
    .seat {
      position: relative;
      display: flex;
      flex-direction: column;
      align-items: center;
      min-width: 0;
      padding: var(--space-1) 2px 2px;
      border: 1px solid transparent;
      border-radius: var(--radius);
      background: var(--tile);
      line-height: 1.15;
      text-align: center;
    }
    .seat.row {
      flex-direction: row;
      padding: var(--space-1) var(--space-2);
      text-align: left;
    }
    .seat .words {
      display: flex;
      flex-direction: column;
      min-width: 0;
      max-width: 100%;
    }
    .seat.row .words {
      margin-left: var(--space-3);
    }
    .seat .name {
      font-weight: 600;
    }
    .seat .labels {
      color: var(--soft);
      font-size: var(--size-tiny);
      font-weight: 400;
    }
    .seat .labels span + span::before {
      content: " · ";
    }
    .seat.out {
      background: none;
      color: var(--soft);
    }
    .seat.lit {
      border-color: var(--gold);
      background: var(--chosen);
      box-shadow: 0 0 1em -0.2em var(--glow);
    }
  `];var Ft=class{constructor(e){this.screen=e;this.wantsFocus=!1;this.close=()=>{var e;this.shown&&(this.shown=void 0,(e=this.opener)==null||e.focus({preventScroll:!0}),this.screen.requestUpdate())};e.addController(this),e.addEventListener("keydown",({key:t})=>t==="Escape"&&this.close())}open(e){var t,r;this.opener=(r=(t=this.screen.shadowRoot)==null?void 0:t.activeElement)!=null?r:void 0,[this.shown,this.wantsFocus]=[e,!0],this.screen.requestUpdate()}hostUpdated(){var e;this.wantsFocus&&((e=this.screen.renderRoot.querySelector(".sheet"))==null||e.focus()),this.wantsFocus=!1}render(e,t,{text:r}){return c`<div class="scrim" @click=${o=>o.target===o.currentTarget&&this.close()}>
      <section class="sheet" role="dialog" aria-label=${e} tabindex="-1">
        <div class="sheet-head">
          <h2>${e}</h2>
          <button @click=${this.close}>${r("screen.close")}</button>
        </div>
        <div class="sheet-body" tabindex="0" role="group" aria-label=${e}>${t}</div>
      </section>
    </div>`}},Mn=w`
  .scrim {
    position: absolute;
    z-index: 5;
    top: 0;
    right: 0;
    bottom: 0;
    left: 0;
    display: flex;
    align-items: flex-end;
    justify-content: center;
    padding-top: var(--space-2);
    background: var(--veil);
  }
  .sheet {
    display: flex;
    flex-direction: column;
    width: 100%;
    max-width: 34em;
    max-height: 100%;
    border-top: 1px solid var(--gold);
    border-radius: var(--space-6) var(--space-6) 0 0;
    background: var(--tile);
    animation: arrive var(--quick);
  }
  .sheet-head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: var(--space-2) var(--space-4);
  }
  .sheet-head button {
    flex: none;
    margin-left: var(--space-2);
  }
  .sheet-body {
    padding: 0 var(--space-4) calc(var(--space-4) + env(safe-area-inset-bottom));
    overflow-y: auto;
  }
`;var Ee=(s,e,t=r=>"")=>c`<ul class="spotlight ${e.length>2?"several":""}">
    ${e.map(r=>c`<li>
        ${L(s,r)}<bdi .style=${t(r.name)}>${r.name}</bdi>
        ${r.role?c`<span class="soft">${s.words.role(r.role)}</span>`:""}
      </li>`)}
  </ul>`,Tn=({url:s},e)=>c`<span class="tombstone">${$("out")}${M(e.portrait,s)}</span>`,zn=14;function Pt(s,e=!0){let t=(r,n)=>c`<i .style=${`--turn:${n/zn}turn`}></i>`;return c`<span class="medallion triumph">${$(s)}${Array.from({length:e?zn:0},t)}</span>`}var Wt=w`
  .triumph {
    position: relative;
    margin: calc(var(--medallion) * 0.18) auto;
    box-shadow: 0 0 3em var(--glow);
    animation: land var(--slow) var(--ease);
  }
  .triumph i {
    position: absolute;
    width: 3%;
    height: 10%;
    border-radius: 1em;
    background: var(--gold);
    transform: rotate(var(--turn)) translateY(-630%);
    animation: shine calc(var(--slow) * 2) var(--ease) 3;
  }
  @keyframes shine {
    from {
      opacity: 0;
      transform: rotate(var(--turn)) translateY(-400%);
    }
  }
  .spotlight {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    text-align: center;
  }
  .spotlight li {
    display: flex;
    flex-direction: column;
    align-items: center;
    min-width: 0;
    margin: var(--space-1) var(--space-3);
    animation: land var(--slow) var(--ease);
  }
  .spotlight bdi {
    max-width: 100%;
    font-size: var(--size-title);
    font-weight: 700;
    line-height: 1.15;
  }
  .spotlight.several bdi {
    font-size: var(--size-large);
  }
  .spotlight .tick {
    display: none;
  }
  .tombstone {
    --face: 0.32em;
    position: relative;
    display: block;
    line-height: 0;
    animation: rise calc(var(--slow) * 2) var(--ease);
  }
  .tombstone .portrait {
    position: absolute;
    top: 26%;
    left: calc(50% - var(--face) / 2);
  }
  @keyframes rise {
    from {
      opacity: 0;
      transform: translateY(30%);
    }
  }
`;var ge=400,oa={idle:"dusk",lobby:"dusk",deal:"dusk",dawn:"dawn"};function jt(s){var e;return s.dark?"night":s.outcome?nn.includes(s.outcome)?"dusk":"dawn":s.needs.dark?"dusk":(e=oa[s.phase])!=null?e:"day"}var et=[[20,92,84,66],[126,74,116,58],[330,96,66,52],[440,66,46,40],[560,58,26,26],[985,60,26,26],[1085,74,44,38],[1172,96,68,54],[1384,78,104,60],[1476,104,76,64]],Ce=s=>Math.abs(Math.sin(s*127.1)*43758.5%1),tt=s=>Array.from({length:s},(e,t)=>t),ia=([s,e,t,r])=>`M${s} ${ge}v${-t}h-9l${e/2+9} ${-r}l${e/2+9} ${r}h-9v${t}zM${s+e*.68} ${ge-t}v${-r*.85}h11v${r*.85}z`,Xs=(s,e)=>`M${s} ${e}h5v7h-5zm7 0h5v7h-5zm-7 9h5v7h-5zm7 0h5v7h-5z`,Bn=([s,e,t])=>tt(Math.floor(t/40)).map(r=>ge-t+10+r*40).map(r=>Xs(s+e*.18,r)+Xs(s+e*.82-12,r)).join(""),aa=(s,e,t)=>tt(3).map(r=>{let n=t*(.3-r*.07);return`M${s-n} ${e-t*r*.26}l${n} ${-t*.5}l${n} ${t*.5}z`}).join(""),qn=tt(64).map(s=>{let e=s*26-20+Ce(s)*20,t=Math.abs(e-800)/800;return aa(e,ge+2,34+t*t*130+Ce(s+99)*34)}).join(""),la="M222 400V214h-7l33-128 33 128h-7v82l46 32v72zM246 90V62h-9v-5h9v-11h4v11h9v5h-9v28z",ca="M1292 400l14-150 24-22 24 22 14 150z",Aa="M-3-4h-16v-92h16zM4-3v-16h92v16zM3 4h16v92h-16zM-4 3v16h-92v-16zM-3-100h6v200h-6zM-100-3h200v6h-200z",Ks="M0 400V190q120-70 260 10t330 120 420 0 300-110q120-90 290-60V400z",Me={hills:Ks,forest:qn,houses:et.map(ia).join("")+la,windows:et.map(Bn).join("")},da=tt(70).map(s=>Ur`<circle cx=${Ce(s+1)*1600} cy=${Ce(s+200)*520} r=${.7+Ce(s+400)*1.3} />`),Hn=c`
  <div class="sky dusk-sky"></div>
  <div class="sky day-sky"></div>
  <div class="sky dawn-sky"></div>
  <div class="sky night-sky"></div>
  <svg class="sky stars" viewBox="0 0 1600 900" preserveAspectRatio="xMidYMin slice">${da}</svg>
  <div class="sun"></div>
  <div class="moon">
    <svg viewBox="0 0 512 512"><path d=${Je("raven")} /></svg>
  </div>
`,pa=s=>{let[e,t]=[800+(s%2?1:-1)*(8+Math.floor(s/2)*14),ge-16-Ce(s)*10];return`M${e-2} ${ge}V${t}h-5v-4h5v-6h4v6h5v4h-5V${ge}z`};function ze(s){let e=s.filter(n=>!n.alive).length,t=e/(s.length||1),r=et.filter((n,o)=>o*3%et.length>=t*et.length);return c`<svg class="skyline" viewBox="0 0 1600 400" aria-hidden="true">
    <path class="hills" d=${Ks} />
    <path class="forest" d=${qn} />
    <path class="mist" d=${Ks} opacity=${t*.45} />
    <g class="houses">
      <path d=${Me.houses+ca} />
      <path d=${Aa} transform="translate(1330 250) rotate(${24+e*11}) scale(.9)" />
    </g>
    <path class="graves" d=${tt(ke.gentle?0:e).map(pa).join("")} />
    <path class="windows" d="${r.map(Bn).join("")}M241 262v-20q7-14 14 0v20z${Xs(1324,310)}" />
  </svg>`}var Nt=w`
  .sky {
    position: absolute;
    top: 0;
    left: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    transition: opacity 3s;
  }
  .dusk-sky {
    opacity: 1;
    background: linear-gradient(#120f2e, #33204f 28%, #7a3355 52%, #c9603c 74%);
  }
  .day-sky {
    background: linear-gradient(#12304f, #1d4e73 34%, #2f6f88 60%, #8fa88c 84%);
  }
  .dawn-sky {
    background: linear-gradient(#1c2550, #4a3a6b 28%, #a2525c 54%, #f0a253 76%);
  }
  .night-sky {
    background: linear-gradient(#010208, #050a1c 45%, #0a142c 75%);
  }
  .stars {
    fill: #aab6e0;
  }
  [data-time="day"] .day-sky,
  [data-time="dawn"] .dawn-sky,
  [data-time="night"] .night-sky {
    opacity: 1;
  }
  [data-time="dusk"] .stars,
  [data-time="night"] .stars {
    opacity: 0.5;
  }
  .sun,
  .moon {
    position: absolute;
    top: 4.2em;
    width: 5em;
    height: 5em;
    border-radius: 50%;
    opacity: 0;
    transform: translateY(12em);
    transition: opacity 3s, transform 5s;
  }
  .sun {
    left: 3em;
    background: radial-gradient(#fff3b0, #ffc933);
    box-shadow: 0 0 4em 2em rgba(255, 201, 51, 0.5);
  }
  .moon {
    right: 3em;
    background: radial-gradient(circle at 35% 35%, #f6efd8, #c4bb9e);
    box-shadow: 0 0 3em 0.6em rgba(230, 225, 200, 0.3);
  }
  .moon svg {
    width: 2em;
    margin: 2.2em 0 0 0.2em;
    fill: #1a1433;
  }
  [data-time="day"] .sun,
  [data-time="dusk"] .moon {
    opacity: 0.9;
    transform: none;
  }
  [data-time="dawn"] .sun {
    opacity: 1;
    transform: translateY(6em);
  }
  [data-time="night"] .moon {
    opacity: 0.3;
    transform: none;
  }
  [data-phase="lobby"] .moon {
    transform: translateY(-3.6em) scale(0.7);
  }
  .skyline {
    position: absolute;
    bottom: 100%;
    left: 0;
    width: 100%;
    margin-bottom: -2px;
  }
  .hills {
    fill: rgba(14, 16, 42, 0.35);
  }
  .forest {
    fill: rgba(10, 13, 32, 0.62);
  }
  .houses {
    fill: var(--ground, var(--back));
  }
  .mist {
    fill: #6d6a86;
    transition: opacity 5s;
  }
  .graves {
    fill: #e4dfd0;
  }
  [data-time="night"] .mist,
  [data-time="night"] .graves {
    fill: #161b33;
  }
  .windows {
    fill: #ffc266;
    transition: opacity 3s;
  }
  [data-time="night"] .windows {
    opacity: 0.12;
  }
  [data-time="day"] .windows {
    opacity: 0.5;
  }
`;var ma=2;function Te(s,e){let{table:t,words:r,url:n}=s,o=a=>{let l=a.whom.length?a.whom:a.who,A=t.seats.filter(({name:p})=>l.includes(p)),d=A.length>ma?[]:A;return c`<li class=${a.what.startsWith("died.")?"grave":""}>
      ${$(wn(a,e))}<span class="told">${a.text}</span>
      ${d.map(p=>M(p.portrait,n))}
    </li>`},i=({title:a,time:l,facts:A,gone:d})=>c`<article data-time=${l}>
      <div class="banner ${l}-sky"><h3>${a}</h3><div class="horizon">${ze(Object.keys(e.roles).map(p=>({alive:!d.includes(p)})))}</div></div>
      <ul>${A.map(o)}</ul>
    </article>`;return c`<section class="story">
    ${e.awards.length?c`<h2>${r.text("screen.awards")}</h2><ul class="awards">${e.awards.map(o)}</ul>`:""}
    <h2>${r.text("screen.story")}</h2>
    ${bn(e,r).map(i)}
  </section>`}var Yt=w`
  .story {
    --face: 30px;
    display: grid;
    grid-gap: var(--space-2);
  }
  .story article,
  .story .awards {
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--tile);
  }
  .story .awards {
    border-color: var(--gold);
  }
  .story .banner {
    --ground: var(--tile);
    position: relative;
    padding: var(--space-2) var(--space-3) 16%;
    text-align: center;
  }
  .story .banner h3 {
    position: relative;
    z-index: 1;
    color: var(--text);
    font-size: var(--size-large);
  }
  .story .horizon {
    position: absolute;
    right: 0;
    bottom: 0;
    left: 0;
  }
  .story li {
    display: flex;
    align-items: center;
    padding: var(--space-2) var(--space-3);
    font-size: var(--size-small);
  }
  .story li > .emblem {
    color: var(--gold);
    font-size: 26px;
  }
  .story .told {
    flex: 1;
    min-width: 0;
    margin: 0 var(--space-2);
  }
  .story li.grave {
    background: var(--back);
    font-weight: 600;
  }
  .story li.grave > .emblem {
    color: var(--text);
  }
`;var te={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},Be=s=>(...e)=>({_$litDirective$:s,values:e}),ie=class{constructor(e){}get _$AU(){return this._$AM._$AU}_$AT(e,t,r){this._$Ct=e,this._$AM=t,this._$Ci=r}_$AS(e,t){return this.update(e,t)}update(e,t){return this.render(...t)}};var{I:ha}=Jr,Rn=s=>s;var On=s=>s.strings===void 0,In=()=>document.createComment(""),qe=(s,e,t)=>{var o;let r=s._$AA.parentNode,n=e===void 0?s._$AB:e._$AA;if(t===void 0){let i=r.insertBefore(In(),n),a=r.insertBefore(In(),n);t=new ha(i,a,s,s.options)}else{let i=t._$AB.nextSibling,a=t._$AM,l=a!==s;if(l){let A;(o=t._$AQ)==null||o.call(t,s),t._$AM=s,t._$AP!==void 0&&(A=s._$AU)!==a._$AU&&t._$AP(A)}if(i!==n||l){let A=t._$AA;for(;A!==i;){let d=Rn(A).nextSibling;Rn(r).insertBefore(A,n),A=d}}}return t},ae=(s,e,t=s)=>(s._$AI(e,t),s),ua={},He=(s,e=ua)=>s._$AH=e,Ln=s=>s._$AH,Ut=s=>{s._$AR(),s._$AA.remove()};var Vn=(s,e,t)=>{let r=new Map;for(let n=e;n<=t;n++)r.set(s[n],n);return r},Qn=Be(class extends ie{constructor(s){if(super(s),s.type!==te.CHILD)throw Error("repeat() can only be used in text expressions")}dt(s,e,t){let r;t===void 0?t=e:e!==void 0&&(r=e);let n=[],o=[],i=0;for(let a of s)n[i]=r?r(a,i):i,o[i]=t(a,i),i++;return{values:o,keys:n}}render(s,e,t){return this.dt(s,e,t).values}update(s,[e,t,r]){var v;let n=Ln(s),{values:o,keys:i}=this.dt(e,t,r);if(!Array.isArray(n))return this.ut=i,o;let a=(v=this.ut)!=null?v:this.ut=[],l=[],A,d,p=0,m=n.length-1,h=0,u=o.length-1;for(;p<=m&&h<=u;)if(n[p]===null)p++;else if(n[m]===null)m--;else if(a[p]===i[h])l[h]=ae(n[p],o[h]),p++,h++;else if(a[m]===i[u])l[u]=ae(n[m],o[u]),m--,u--;else if(a[p]===i[u])l[u]=ae(n[p],o[u]),qe(s,l[u+1],n[p]),p++,u--;else if(a[m]===i[h])l[h]=ae(n[m],o[h]),qe(s,n[p],n[m]),m--,h++;else if(A===void 0&&(A=Vn(i,h,u),d=Vn(a,p,m)),A.has(a[p]))if(A.has(a[m])){let f=d.get(i[h]),b=f!==void 0?n[f]:null;if(b===null){let y=qe(s,n[p]);ae(y,o[h]),l[h]=y}else l[h]=ae(b,o[h]),qe(s,n[p],b),n[f]=null;h++}else Ut(n[m]),m--;else Ut(n[p]),p++;for(;h<=u;){let f=qe(s,l[u+1]);ae(f,o[h]),l[h++]=f}for(;p<=m;){let f=n[p++];f!==null&&Ut(f)}return this.ut=i,He(s,l),R}});var er=(s,e,t)=>e.ballots.filter(({verb:r,targets:n})=>{var o;return r===t.verb&&((o=n[0])!=null?o:null)===t.seat}).map(({seat:r})=>`${x(s,r)}${r===e.counted_twice?"\xA0\xD72":""}`);function tr(s,e,{text:t}){let{counted_twice:r,marked:n}=e,o=[];return r&&o.push(t("screen.counts_twice",{name:x(s,r)})),n&&e.tally.some(({seat:i})=>i===n)&&o.push(t("screen.ravens_votes",{name:x(s,n)})),o}function ga(s,e,t){let r=n=>{let o=er(s,e,n),i=`${Lt(s,n,t)}: ${n.votes}`;return o.length?`${i} (${o.join(", ")})`:i};return[...e.tally.map(r),...tr(s,e,t)]}function Dn({result:s,days:e}){if(!s)return[];let t=e.filter(({round:r,kind:n})=>r===s.round&&n==="dawn");return s.scene==="election"?[s,...t]:[s]}var Fn=(s,e)=>[...s.days].reverse().map(t=>({title:`${e.text("screen.day",{count:t.round})} \xB7 ${e.text(`screen.phase.${t.scene}`)}`,lines:[t.text,...ga(s,t,e)]}));var fa=2;function Pn(s,e,{withVoters:t=!1}={}){let{table:r,words:n,url:o}=s;if(!e.tally.length)return"";let i=Math.max(...e.tally.map(({votes:l})=>l)),a=l=>{var h;let A=r.seats[((h=l.seat)!=null?h:0)-1],d=A&&A.seat===e.marked?fa:0,p=u=>`width:${100*u/(i||1)}%`,m=t?er(r,e,l):[];return c`<li class=${l.votes===i?"leads":""}>
      ${A?M(A.portrait,o):c`<span></span>`}
      <bdi class="option">${Lt(r,l,n)}</bdi>
      <span class="bar"><i .style=${p(l.votes-d)}></i><i class="ravens" .style=${p(d)}></i></span>
      <b>${l.votes}</b>
      ${m.length?c`<small class="voters">${m.join(", ")}</small>`:""}
    </li>`};return c`<div class="tally">
    <ol>${Qn(e.tally,({verb:l,seat:A})=>`${l}${A}`,a)}</ol>
    ${tr(r,e,n).map(l=>c`<p class="note">${l}</p>`)}
  </div>`}var Wn=w`
  .tally {
    --face: 1.7em;
    text-align: left;
  }
  .tally li {
    display: grid;
    grid-template-columns: var(--face) minmax(0, 5fr) minmax(0, 6fr) 1.4em;
    grid-gap: 0 var(--space-2);
    align-items: center;
    min-height: var(--face);
    margin-bottom: var(--space-1);
    font-weight: 600;
    line-height: 1.15;
    animation: arrive var(--slow) var(--ease);
  }
  .tally b {
    text-align: right;
  }
  .tally .bar {
    display: flex;
    height: 0.7em;
    color: var(--soft);
    transform-origin: left;
    animation: grow var(--slow) var(--ease);
  }
  .tally .leads .bar,
  .tally .leads b {
    color: var(--gold);
  }
  .tally i {
    border-radius: 1em;
    background: currentColor;
  }
  .tally .ravens {
    background: repeating-linear-gradient(-45deg, currentColor 0 0.15em, transparent 0.15em 0.35em);
  }
  .tally .voters {
    grid-column: 2 / -1;
    color: var(--soft);
    font-size: var(--size-small);
    font-weight: 400;
  }
  .tally .note {
    color: var(--soft);
    font-size: var(--size-small);
  }
  @keyframes grow {
    from {
      transform: scaleX(0);
    }
  }
`;var Gt=w`
  fieldset.commands {
    display: contents;
  }
  fieldset:disabled button,
  fieldset:disabled input,
  fieldset:disabled textarea,
  fieldset:disabled select {
    opacity: 0.4;
  }
`,W=(s,e)=>c`<fieldset class="commands" role="none" ?disabled=${!s}>${e}</fieldset>`;var Zt=450,jn="button, summary, a, select, input, label",Yn=22,Jt=w`
  [data-settling] {
    pointer-events: none;
  }
`,j,va=s=>{var e,t;return{means:(t=(e=s.dataset.means)!=null?e:s.getAttribute("aria-label"))!=null?t:s.textContent,box:s.getBoundingClientRect()}},Nn=(s,e)=>s&&s.means===(e==null?void 0:e.means)&&Math.hypot(s.box.left-e.box.left,s.box.top-e.box.top)<Yn,Re=class{constructor(e){this.screen=e;this.before=new Map;this.timers=new WeakMap;this.tapped=e=>{j={control:e.composedPath()[0].closest(jn),x:e.clientX,y:e.clientY,at:performance.now()}};e.addController(this),e.addEventListener("click",this.tapped,!0)}hostUpdate(){this.before=this.looks()}hostUpdated(){let{before:e}=this,t=this.looks(),r=j&&performance.now()-j.at<Zt&&!(j.control&&Nn(e.get(j.control),t.get(j.control)));for(let[n,{box:o}]of t)(r&&j&&Math.max(o.left-j.x,j.x-o.right,o.top-j.y,j.y-o.bottom)<Yn||!Nn(e.get(n),t.get(n)))&&this.settle(n)}looks(){let e=this.screen.renderRoot.querySelectorAll(jn);return new Map(Array.from(e,t=>[t,va(t)]))}settle(e){e.toggleAttribute("data-settling",!0),clearTimeout(this.timers.get(e));let t=()=>e.removeAttribute("data-settling");this.timers.set(e,window.setTimeout(t,Zt))}};var T=({me:s})=>{var e,t;return(t=(e=s==null?void 0:s.prompt)==null?void 0:e.choices.filter(r=>r.max>0))!=null?t:[]},Z=(s,e,t=!1)=>T(s).filter(r=>I(r)===t&&r.targets.includes(e)),fe=({me:s})=>{var e;return(e=s==null?void 0:s.prompt)==null?void 0:e.choices.find(({once:t,max:r})=>t&&!r)};function Ie({me:s},e){let t=n=>{var o;return(o=s==null?void 0:s.prompt)==null?void 0:o.choices.some(i=>i.verb===n&&i.adds)};return(s!=null&&s.choice?[...s.also_chosen,s.choice]:[]).filter(n=>n.verb!==e&&t(e)&&t(n.verb))}function Un(s,e,t){var p,m;if(e.proposed.length)return wa(s,e);let{table:r,words:n,me:o}=s,[i,a]=o!=null&&o.prompt?ba(s,e):[],l=h=>{var b;let u=P(r,h,n),v=h.verb==="second"||h.verb==="ready"&&t,f=((b=e.standing(s))==null?void 0:b.verb)===h.verb;return c`<button class=${v?"main":""} aria-pressed=${f}
      @click=${()=>e.tapButton(s,h)}>${u}</button>`},A=T(s).length>1,d=((m=(p=o==null?void 0:o.prompt)==null?void 0:p.choices)!=null?m:[]).filter(({max:h,targets:u})=>!h||A&&u.length===1);return c`<div class="answer ${i||d.length||r.eyes_closed?"":"none"}">
    <p class="status" tabindex="-1"><b>${i}</b><span>${a}</span></p>
    <div class="verbs ${d.length>1||!i?"several":""}">${d.map(l)}</div>
  </div>`}function ba(s,e){var d,p,m,h;let{table:t,words:r,me:n,pending:o}=s,i=(u,v)=>r.text(u,{choice:P(t,v,r)}),a=Se(t,r);if(e.barred&&!t.needs.dark)return[r.text("screen.wave.barred",{name:x(t,e.barred.target)})];if(e.draft)return[r.text("screen.one_more")];if(o)return[i(o.sent?"screen.sending":"screen.not_sent",o)];if(((p=(d=n==null?void 0:n.prompt)==null?void 0:d.choices[0])==null?void 0:p.verb)==="done")return[Qt(t,r)];if(n!=null&&n.choice){let v=((h=(m=n.prompt)==null?void 0:m.choices.filter(({adds:f})=>f).length)!=null?h:0)>n.also_chosen.length+1&&n.choice.verb!=="pass"&&r.text("screen.may_do_both");return[Ot(t,n,r),a||v||st(s,n.choice)]}if(B(t,"ready"))return[a];let[,l]=T(s);if(l&&!I(l)){let u=r.text(`terms.verb.${l.verb}`,{name:"\u2026"});return[r.text("screen.no_choice"),r.text("screen.or_a_face",{choice:u})]}return B(t,"volunteer")&&!(n!=null&&n.guessing)&&!(n!=null&&n.predicting)?[""]:[r.text("screen.no_choice"),a]}function st(s,e){var o;let{table:t,words:r}=s,n=Zs(t,e,r);return!n&&((o=fe(s))==null?void 0:o.verb)!==e.verb?"":r.text(`terms.effect.${e.verb}`,{name:n})}function wa(s,e){var d,p,m;let{table:t,words:r,me:n}=s,{proposed:o}=e,i=h=>P(t,h,r),a=(d=s.pending)!=null?d:n==null?void 0:n.choice,l=(a==null?void 0:a.targets.length)&&o.some(h=>i(h)!==i(a)&&!Ie(s,h.verb).includes(a)),A=(m=(p=n==null?void 0:n.prompt)==null?void 0:p.choices.find(({verb:h})=>{var u;return h===((u=o[0])==null?void 0:u.verb)}))==null?void 0:m.final;return c`<div class="confirm" role="group" aria-label=${r.text("screen.confirm")} tabindex="-1">
    ${l?c`<p class="warning">${r.text("screen.instead_of",{choice:i(a)})}</p>`:""}
    ${o.map(h=>c`<p>${o.length>1?c`<b>${i(h)}:</b> `:""}${st(s,h)}</p>`)}
    ${A?c`<p class="soft">${r.text("screen.is_final")}</p>`:""}
    <div class="verbs">
      <button @click=${e.cancel}>${r.text("screen.cancel")}</button>
      ${o.map(h=>c`<button class=${o.length>1?"":"main"}
          @click=${()=>e.send(s,h)}>${i(h)}</button>`)}
    </div>
  </div>`}var Gn=w`
  .answer,
  .confirm {
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }
  .answer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-2);
    min-height: calc(var(--finger) + var(--space-2) + 1px);
  }
  .answer.none {
    display: none;
  }
  .status {
    display: flex;
    flex: 1 1 10em;
    flex-direction: column;
    min-width: 0;
    font-size: var(--size-small);
    line-height: 1.2;
  }
  .status span {
    color: var(--soft);
    font-size: var(--size-tiny);
  }
  .verbs {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  .verbs.several {
    flex: 1 1 100%;
  }
  .verbs button {
    flex: 1 1 auto;
    min-width: 5em;
  }
  .confirm {
    display: grid;
    gap: var(--space-1);
    border-color: var(--gold);
    animation: arrive var(--quick);
  }
  .confirm .warning {
    color: var(--danger);
    font-weight: 700;
  }
`;var eo=Bi(Kn(),1),Xt=class{constructor(){this.wanted=!1;this.armed=!1;this.arm=()=>{var e;!this.wanted||this.armed||(this.armed=!0,(e=this.lock)!=null||(this.lock=new eo.default),this.lock.enable().catch(()=>{this.armed=!1}))};this.returned=()=>{this.armed=!1,document.hidden||this.arm()}}connect(){document.addEventListener("visibilitychange",this.returned),document.addEventListener("click",this.arm,!0)}disconnect(){document.removeEventListener("visibilitychange",this.returned),document.removeEventListener("click",this.arm,!0),this.want(!1)}want(e){var t;this.wanted&&!e&&((t=this.lock)==null||t.disable(),this.armed=!1),this.wanted=e}};function to(s,e){let{table:t,words:r,me:n}=s,o=(i,a)=>{var p;let l=a+1,A=Z(s,l,!0).length>0,d=e.picked(s,!0).includes(l);return c`<li><button class=${d?"picked":""} aria-pressed=${d&&!!e.standing(s)}
      aria-disabled=${!A} aria-label=${r.text("screen.centre",{count:l})}
      data-means="${(p=n==null?void 0:n.prompt)==null?void 0:p.id}/${n==null?void 0:n.seat}/centre/${l}/${d&&!s.inAWave}"
      @click=${()=>e.tap(s,l,!0)}>${Xe(null,c`<b>${l}</b>`)}</button></li>`};return c`<div class="centre to-pick">
    <span class="soft">${r.text("screen.the_centre")}</span><ul>${t.centre.map(o)}</ul>
  </div>`}function Kt(s,e){let t=(r,n)=>c`<li>${Xe(r,c`<b>${n+1}</b>`)}${r?c`<small>${e.role(r)}</small>`:""}</li>`;return c`<div class="centre"><ul aria-label=${e.text("screen.the_centre")}>${s.map(t)}</ul></div>`}var so=w`
  .centre {
    --card: 36px;
  }
  .centre,
  .centre ul {
    display: flex;
    justify-content: center;
    gap: var(--space-2);
  }
  .centre li {
    display: flex;
    flex-direction: column;
    align-items: center;
  }
  .centre small {
    font-size: var(--size-tiny);
  }
  .centre.to-pick {
    align-items: center;
  }
  .centre.to-pick button {
    padding: 2px var(--space-3);
  }
  .centre.to-pick button.picked {
    border-color: var(--soft);
  }
  .centre.to-pick button.picked .small-card {
    transform: rotate(-8deg);
  }
`;var Oe=class{constructor(e){this.changed=e;this.proposed=[];this.cancel=()=>this.propose([])}follow({me:e}){let t=e!=null&&e.prompt?`${e.prompt.id}/${e.seat}`:void 0;t!==this.promptId&&([this.promptId,this.proposed]=[t,[]],this.draft=this.barred=void 0)}standing({me:e,pending:t}){var n;return t||this.draft||this.proposed.length?void 0:(n=e==null?void 0:e.choice)!=null?n:void 0}picked({me:e,pending:t},r=!1){var o,i,a;let n=(a=(i=(o=this.draft)!=null?o:this.proposed[0])!=null?i:t)!=null?a:e==null?void 0:e.choice;return n&&I(n)===r?n.targets:[]}tap(e,t,r=!1){let n=Z(e,t,r),[o]=n;this.barred=o?void 0:{target:t,centre:r},o?o.max===1&&(ro(o)||T(e).length>1)?(this.draft=void 0,this.propose(n.map(({verb:i})=>({verb:i,targets:[t]})))):this.toggle(e,o,t):this.changed()}tapButton(e,{verb:t,targets:r,max:n,once:o}){this.barred=void 0,n||o?this.propose([{verb:t,targets:r}]):this.send(e,{verb:t,targets:[]})}send(e,{verb:t,targets:r}){this.draft=void 0,this.cancel(),e.act(t,r)}toggle(e,t,r){var m,h;let{verb:n,min:o,max:i}=t,a=this.picked(e,I(t)),l=a.filter(u=>u!==r),d=i>1&&l.length<a.length?l:[...l,r].slice(-i);if(d.length>=o){this.draft=void 0,ro(t)?this.propose([{verb:n,targets:d}]):this.send(e,{verb:n,targets:d});return}let p=(h=e.pending)!=null?h:(m=e.me)==null?void 0:m.choice;p!=null&&p.targets.length&&this.send(e,{verb:"pass",targets:[]}),this.draft=d.length?{verb:n,targets:d}:void 0,this.cancel()}propose(e){this.proposed=e,this.changed()}},ro=({final:s,once:e})=>s||e;var no=({statements:s},e)=>s.filter(t=>t.seat===e&&t.role).pop();function or({table:s,words:e}){let t=({role:r,cards:n,claimed_by:o,disputed:i})=>c`<li class="${o.length?"claimed":""} ${i?"disputed":""}">
      ${$(r)}
      <div>
        <b>${e.cards(r,n)}</b>
        ${i?c`<span class="warning">${e.text("screen.too_many_claims")}</span>`:""}
        ${o.map(a=>{var l;return c`<p>${(l=no(s,a))==null?void 0:l.text}</p>`})}
      </div>
    </li>`;return c`<section class="deck">
    <h2>${e.text("screen.deck")}</h2>
    <ol>${s.deck.map(t)}</ol>
  </section>`}var oo=w`
  .deck h2 {
    font-size: var(--size-body);
  }
  .deck ol {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    margin-top: var(--space-1);
  }
  .deck li.claimed {
    width: 100%;
  }
  .deck li {
    display: flex;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-2);
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--tile);
    font-size: var(--size-small);
  }
  .deck li > div {
    align-self: center;
    min-width: 0;
  }
  .deck .emblem {
    color: var(--gold);
    font-size: 22px;
  }
  .deck .disputed {
    border-color: var(--danger);
  }
  .deck .warning {
    color: var(--danger);
    font-weight: 700;
  }
`;var N=Be(class extends ie{constructor(){super(...arguments),this.key=S}render(s,e){return this.key=s,e}update(s,[e,t]){return e!==this.key&&(He(s),this.key=e),t}});var xa={"ending.wolves":"liar","ending.no_wolves":"dawn","ending.lovers":"cupid","ending.found":"seer","ending.knew":"seer","ending.saved":"luck","ending.caught":"ballot","ending.wronged":"ballot","ending.escaped":"ballot","ending.acquitted":"gavel","ending.betrayed":"liar"};function io(s){if(!s.ending||s.ending.unmasked||s.deck.length)return s;let e=t=>({...t,won:null,role:null,side:null});return{...s,seats:s.seats.map(e)}}function ao({ending:s,seats:e}){var n;if(!(s!=null&&s.what))return null;let[t,r=""]=s.what.split(".");return{picture:t==="award"?Et(r):(n=xa[s.what])!=null?n:"won",seats:s.seats.flatMap(o=>{var i;return(i=e[o-1])!=null?i:[]})}}var[Y,rt,Le,ka]=[1080,560,40,90],lo=512,_a='"Werewolf Cinzel", Georgia, serif',Sa={dusk:["#120f2e","#33204f","#7a3355","#c9603c"],dawn:["#1c2550","#4a3a6b","#a2525c","#f0a253"]},es=class{constructor(e,t){this.seen=e;this.screen=t;this.canvas=document.createElement("canvas");this.pen=this.canvas.getContext("2d")}async paint(){var l;let{table:e,words:t}=this.seen,r=e.seats.length<=6?3:e.seats.length<=16?4:6,n=(Y-2*Le)/r,o=rt+Le+Math.ceil(e.seats.length/r)*n+ka;Object.assign(this.canvas,{width:Y,height:o}),await document.fonts.ready,this.pen.fillStyle=this.colour("back"),this.pen.fillRect(0,0,Y,o),this.village(),this.emblem((l=e.outcome)!=null?l:"game",Y/2,150,200,"gold"),this.text(O(e,t),Y/2,340,Y-2*Le,84,_a);for(let[A,d]of e.seats.entries()){let[p,m]=[Math.floor(A/r),A%r],h=Math.min(r,e.seats.length-p*r),u=Y/2+(m-(h-1)/2)*n;await this.seat(d,u,rt+Le+p*n,n)}let i=new Date().toLocaleDateString(t.language,{day:"numeric",month:"long",year:"numeric"}),a=`${t.text("terms.game")} \xB7 ${e.village} \xB7 ${i}`;this.text(a,Y/2,o-Le,Y-2*Le,30,ue,"soft")}village(){var i;let{pen:e}=this,t=e.createLinearGradient(0,0,0,rt),r=(i=Sa[jt(this.seen.table)])!=null?i:[];for(let[a,l]of r.entries())t.addColorStop(a/3,l);e.fillStyle=t,e.fillRect(0,0,Y,rt);let n=[[Me.hills,"back",.35],[Me.forest,"back",.6],[Me.houses,"back",1],[Me.windows,"gold",1]],o=Y/1600;e.save(),e.setTransform(o,0,0,o,0,rt+1-400*o);for(let[a,l,A]of n)Object.assign(e,{fillStyle:this.colour(l),globalAlpha:A}),e.fill(new Path2D(a));e.restore()}async seat(e,t,r,n){var p;let[o,i]=[n*.26,r+n*.3];e.won&&this.disc(t,i,o*1.12,this.colour("gold")),this.disc(t,i,o,Ns(e.portrait)),js(e.portrait)?await this.photo(e.portrait,t,i,o):this.emblem(e.portrait,t,i,o*1.44,"text");let[a,l]=[t+o*.85,i+o*.6];this.disc(a,l,o*.55,this.colour("tile")),this.emblem((p=e.role)!=null?p:"out",a,l,o*.8,"gold");let A=`${e.won?"\u2605 ":""}${e.name}`;this.text(A,t,r+n*.75,n*.94,n*.14,ue,e.won?"gold":"text");let d=e.role?this.seen.words.role(e.role):"";this.text(d,t,r+n*.9,n*.94,n*.115,ue,"soft")}async photo(e,t,r,n){let o=Object.assign(new Image,{src:this.seen.url(e)});await o.decode().catch(()=>{});let i=Math.min(o.naturalWidth,o.naturalHeight);if(!i)return;let[a,l]=[(o.naturalWidth-i)/2,(o.naturalHeight-i)/2];this.pen.save(),this.pen.clip(),this.pen.drawImage(o,a,l,i,i,t-n,r-n,2*n,2*n),this.pen.restore()}disc(e,t,r,n){this.pen.fillStyle=n,this.pen.beginPath(),this.pen.arc(e,t,r,0,2*Math.PI),this.pen.fill()}emblem(e,t,r,n,o){this.pen.save(),this.pen.setTransform(n/lo,0,0,n/lo,t-n/2,r-n/2),this.pen.fillStyle=this.colour(o),this.pen.fill(new Path2D(Je(e))),this.pen.restore()}text(e,t,r,n,o,i,a="text"){let l={font:`700 ${o}px ${i}`,textAlign:"center",fillStyle:this.colour(a)};Object.assign(this.pen,l).fillText(e,t,r,n)}colour(e){return getComputedStyle(this.screen).getPropertyValue(`--${e}`)}};var co="werewolf.png";function Ao(s,e){let{table:t,words:r}=s;if(!t.outcome)return"";let n=ao(t);return n?c`<div class="moment ending told">
      ${n.seats.length?N(t.caption,Ee(s,n.seats)):$(n.picture)}
      <p aria-live="polite">${t.caption}</p>
    </div>`:c`<div class="moment ending">
    ${Pt(t.outcome,(e==null?void 0:e.won)!==!1)}
    ${e&&e.won!==null?c`<p class="big">${r.text(e.won?"screen.you_won":"screen.you_lost")}</p>`:""}
    ${e!=null&&e.role&&t.deck.length?c`<p>${r.text("screen.held",{role:r.role(e.role)})}</p>`:""}
  </div>`}var ts=class{constructor(e){this.screen=e;this.address=""}async paint(e){this.address="";let t=new es(e,this.screen);await t.paint();let r=await new Promise(n=>t.canvas.toBlob(n));this.file=new File(r?[r]:[],co,{type:"image/png"}),this.address=t.canvas.toDataURL(),this.screen.requestUpdate()}render({table:e,words:t}){var o;if(!this.address||!this.file)return"";let r={files:[this.file]},n=c`<button @click=${()=>navigator.share(r).catch(()=>{})}>${t.text("screen.share_picture")}</button>`;return c`<div class="keepsake">
      <div class="verbs">
        <a class="button main" href=${this.address} download=${co}>${t.text("screen.save_picture")}</a>
        ${(o=navigator.canShare)!=null&&o.call(navigator,r)?n:""}
      </div>
      <p class="soft">${t.text("screen.hold_picture")}</p>
      <img src=${this.address} alt=${O(e,t)} />
    </div>`}},po=w`
  .ending {
    --medallion: 128px;
  }
  .ending.told {
    min-height: 14em;
  }
  .ending.told > p {
    font-size: var(--size-large);
  }
  .ending.told > .emblem {
    color: var(--gold);
    font-size: 96px;
  }
  .ending .big {
    color: var(--gold);
    font-family: var(--display-font);
  }
  .keepsake {
    display: grid;
    gap: var(--space-2);
  }
  .keepsake .button {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
  }
  .keepsake img {
    width: 100%;
    border-radius: var(--radius);
  }
`;var ss=class{constructor(e,t){this.screen=e;this.showing=t;this.wasOurs=!1;e.addController(this)}hostUpdate(){var r;let e=(r=this.screen.shadowRoot)==null?void 0:r.activeElement,t=document.activeElement===document.body;this.wasOurs=e?!e.matches("input"):t}hostUpdated(){var r,n;let{before:e}=this,t=this.showing();if(this.before=t,!!e){if(t.step!==e.step||t.stage!==e.stage)for(let o of[".screen",".stage"])(r=this.find(o))==null||r.scrollTo(0,0);t.sheetIsOpen||!this.wasOurs||(t.step!==e.step?(n=this.find(".phase"))==null||n.focus():t.cardIsPinned!==e.cardIsPinned?this.move(t.cardIsPinned,".own-card",".pin-card"):t.confirming!==e.confirming&&this.move(t.confirming,".confirm",".status"))}}move(e,t,r){var n;(n=this.find(e?t:r))==null||n.focus()}find(e){return this.screen.renderRoot.querySelector(e)}};var se=({needs:s})=>["dawn","count","who_is_out"].includes(s.reveals),ir=(s,e)=>{var t;return(e==null?void 0:e.alive)===!1&&se(s)&&!!((t=s.result)!=null&&t.out.includes(e.seat))};function mo(s,e){var A;let{table:t,words:r,me:n}=s,{text:o}=r,i=(d,...p)=>({heading:d,lines:p.filter(Boolean)});if(t.paused)return i(o("screen.paused"),o(`terms.pause.${t.pause_reason}`));if(t.phase==="idle")return i(o("terms.game"),o("screen.idle"));if(t.outcome)return i(O(t,r));if(s.inAWave||t.wave&&!(n!=null&&n.prompt))return i(_n(t,r));if(B(t,"done_talking")&&!T(s).length)return i(o("screen.talk"));if(n!=null&&n.prompt)return i(ar(s),...n.told);if(t.phase==="lobby")return i(o("screen.welcome",{village:t.village}),o("screen.in_lobby"));let[a,...l]=(A=n==null?void 0:n.told)!=null?A:[];if(a)return i(a,...l);if(t.eyes_closed)return i(o(n!=null&&n.awake?"terms.awake":"screen.eyes_closed"));if(ir(t,e))return i(o("screen.you_are_out"));if(t.speaker&&t.needs.talk==="speech"){let d=t.speaker===(e==null?void 0:e.seat)?"screen.your_floor":"screen.has_the_floor";return i(o(d,{name:x(t,t.speaker)}))}return i(B(t,"ready")&&Se(t,r)||O(t,r))}function ar(s){var A,d,p;let{table:e,words:t,me:r}=s,n=T(s),o=n.length?n:(d=(A=r==null?void 0:r.prompt)==null?void 0:A.choices.slice(0,1))!=null?d:[],{accuser:i,accused:a}=(p=e.accusation)!=null?p:{},l={who:x(e,i),whom:x(e,a)};return o.map(({verb:m,max:h,once:u})=>t.text(`${h||u?"terms":"screen"}.ask.${m}`,{...l,count:h})).join(" ")}var rs=class{constructor(e){this.changed=e;this.wanted="vote"}asking(e,t){t.predicting&&t.predicting.id!==this.predictionId&&([this.predictionId,this.wanted]=[t.predicting.id,"vote"]);let r=this.tab(e,t);return r==="vote"?Ea(t):r==="wolves"?Ca(t):t}render(e,t,{text:r}){var i;if(!t||(i=e.seats[t.seat-1])!=null&&i.alive||ho(e,t))return"";let n=this.tab(e,t),o=a=>c`<button aria-pressed=${a===n} @click=${()=>{this.wanted=a,this.changed()}}>${r(`screen.ghost_${a}`)}</button>`;return c`<section class="ghost">
      <p class="box soft">
        ${$("ghost")}
        <span>
          <b>${r("screen.you_are_out")}</b>
          ${t.predicted_right?r("screen.ghost_score",{count:t.predicted_right}):r("screen.ghost")}
          ${e.rules.dead_see_all?r("screen.ghost_sees_all"):""}
        </span>
      </p>
      ${t.predicting&&t.guessing?c`<div class="verbs">${o("vote")}${o("wolves")}</div>`:""}
    </section>`}tab(e,t){if(!ho(e,t))return t.predicting&&(this.wanted==="vote"||!t.guessing)?"vote":t.guessing?"wolves":void 0}},ho=(s,e)=>!!(e.prompt||s.outcome||s.paused)||se(s)||s.speaker===e.seat;function Ea(s){let e=s.prediction,t=e&&{verb:e.length?"predict":"predict_nobody",targets:e};return{...s,prompt:s.predicting,choice:t}}function Ca(s){if(!s.guessing)return s;let e=s.guess.length?{verb:"guess",targets:s.guess}:null,t=s.guessing.choices.filter(({max:r})=>r||e);return{...s,prompt:{...s.guessing,choices:t},choice:e}}var uo=w`
  .ghost {
    display: grid;
    gap: var(--space-2);
  }
  .ghost p {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-2);
  }
  .ghost p .emblem {
    font-size: var(--size-display);
  }
  .ghost b {
    display: block;
    color: var(--gold);
    font: 700 var(--size-large) var(--display-font);
  }
`;var[Ma,go]=[4.8,9];function fo(s,e){let{table:t,words:r}=s,n=lr(s),o=t.seats.filter(d=>!n||za(s,d)),i=o.flatMap(({name:d})=>d.split(/[\s-]/)),a=Math.min(go,Math.max(Ma,...i.map(Ze))),l=o.length<=6?"few":o.length<=12?"some":"many",A=a===go?"row":"";return c`<ul class="seats ${l} ${n?"choosing":""} ${T(s).length?"picking":""}"
    .style=${`--word:${a.toFixed(2)}em`}
    aria-label=${r.text("screen.players",{count:o.length})}>
    ${o.map(d=>c`<li>${Ba(s,e,d,A)}</li>`)}
  </ul>`}function lr(s){let{needs:e}=s.table;return e.dark||e.asks==="ballot"||T(s).length>0}function za(s,e){return Ta(s.table)&&T(s).length?Z(s,e.seat).length>0||s.table.tied.includes(e.seat):e.alive}var Ta=({tied:s,needs:e})=>s.length>0&&e.asks!=="nothing";function Ba(s,e,t,r){var b,y;let{table:n,words:o,me:i}=s,a=Z(s,t.seat),l=Ie(s,(b=i==null?void 0:i.choice)==null?void 0:b.verb).flatMap(({targets:k})=>k),A=(a.length>0||s.inAWave)&&[...e.picked(s),...l].includes(t.seat),d=A&&!!e.standing(s),p=[qa(s,t),s.ownLabel(t.seat),t.won?o.text("screen.won"):"",lr(s)&&t.claim&&!t.role?`\u201C${o.role(t.claim)}\u201D`:"",...Vt(n,lr(s)?{...t,claim:null}:t,o)],m=Cn(s,t,p.filter(Boolean)),h=`${En(n,t)} ${r} ${n.mark===t.seat?"marked":""}`,u=n.needs.asks==="ballot"&&T(s).length>0&&t.seat!==(i==null?void 0:i.seat);if(!a.length&&!s.inAWave&&!u)return c`<div class="${h} ${T(s).length?"barred":""}">${m}</div>`;let v=A&&!s.inAWave&&a.some(({max:k})=>k>1),f=s.inAWave&&t.seat===(i==null?void 0:i.seat)&&fe(s);return c`<button class="${h} ${A?"picked":""}"
    aria-pressed=${d}
    aria-disabled=${!a.length&&!f}
    data-means="${(y=i==null?void 0:i.prompt)==null?void 0:y.id}/${i==null?void 0:i.seat}/${t.seat}/${v}"
    @click=${()=>e.tap(s,t.seat)}>${m}${d?c`<span class="mine">${$("tick")}</span>`:""}</button>`}function qa({table:s,me:e},{seat:t}){var o;let r=((o=e==null?void 0:e.picks)!=null?o:[]).filter(({targets:i})=>i.includes(t)),n=r.map(i=>oe(x(s,i.seat))).join(", ");return n&&`\u2190 ${r.length>1?`${r.length}: `:""}${n}`}var vo=w`
  .seats {
    --face: 34px;
    --narrowest: calc(var(--word) + 6px);
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(var(--narrowest), 100%), 1fr));
    gap: var(--space-1);
    font-size: var(--size-small);
  }
  .seats.some {
    --face: 46px;
  }
  .seats.few {
    --face: 64px;
    grid-template-columns: repeat(auto-fit, minmax(min(max(var(--narrowest), 31%), 100%), 1fr));
    gap: var(--space-2);
  }
  .seats .seat {
    width: 100%;
    height: 100%;
  }
  .seats .seat.row {
    --face: 34px;
    padding: var(--space-1);
  }
  .seats .seat.row .words {
    margin-left: var(--space-2);
  }
  .seats button.seat {
    border-color: var(--line);
    background: var(--raised);
  }
  .seats button.seat.picked {
    border-color: var(--gold);
    box-shadow:
      inset 0 0 0 1px var(--gold),
      0 0 1em -0.2em var(--glow);
  }
  .seats button.seat[aria-pressed="true"] {
    background: var(--chosen);
  }
  .seat.barred {
    background: none;
    color: var(--soft);
  }
  /* In the dark every tile has the same frame, or the one without would show who is choosing. */
  .night .seats .seat {
    border-color: var(--line);
    background: var(--raised);
    color: var(--text);
  }
  /* Among faces to pick from, the only tick is the player's own choice. */
  .picking .tick {
    display: none;
  }
  .mine {
    position: absolute;
    top: 2px;
    right: 2px;
    display: flex;
    padding: 3px;
    border-radius: 50%;
    background: var(--button);
    color: var(--on-button);
    font-size: 14px;
  }
  .seats:not(.choosing) .seat:not(.row) .labels span {
    display: block;
  }
  .seats:not(.choosing) .seat:not(.row) .labels span::before {
    content: none;
  }
  /* Labels come and go while a player chooses, and must not move the tiles. */
  .choosing .labels {
    height: 1.2em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .choosing .marked .labels {
    height: 2.4em;
    white-space: normal;
  }
`;var Ha={goal:"game",night:"night",day:"ballot",bluff:"liar",votes:"talk",manners:"hush"};function bo(s,e){let t=r=>{F("language",r),s.send({type:"language",language:r})};return c`<div class="stack">
    ${Oa(e)} ${Ia(e)} ${cr(e)}
    ${W(s.current,Ar(e.words,t))}
  </div>`}function Ra(s,{rules:e}){return s==="night"&&e.quick_night?"quick_night":s==="day"&&e.accusations?"accusations":s}var Ia=({table:s,words:e})=>c`<h2>${e.text("screen.house_rules")}</h2>
    <ul class="statements">${s.rules_told.map(t=>c`<li>${t}</li>`)}</ul>`,cr=({table:s,words:{text:e}})=>c`<h2>${e("screen.how_to_play")}</h2>
    <ul>
      ${Object.entries(Ha).map(([t,r])=>c`<li class="pictured">${$(r)}<span>${e(`screen.how.${Ra(t,s)}`)}</span></li>`)}
    </ul>`;function Oa({table:s,words:e}){return s.roles.length?c`<h2>${e.text("screen.roles_in_play")}</h2>
    ${s.rules.mystery_deal?c`<p>${e.text("screen.roles_maybe")}</p>`:""}
    <ul>
      ${ye(s.roles).map(([t,r])=>c`<li class="pictured">
          ${$(t)}
          <span><b>${e.cards(t,r)}</b><br />
            <span class="soft">${e.about(t)}</span></span>
        </li>`)}
    </ul>`:""}function Ar(s,e){let t=r=>e(r.target.value);return c`<select aria-label=${s.text("screen.language")} @change=${t}>
    ${Object.entries(s.catalogue.languages).map(([r,n])=>c`<option value=${r} .selected=${r===s.language}>${n}</option>`)}
  </select>`}function dr(s,e,t,r,{other:n="",main:o=!1}={}){return c`<form @submit=${a=>{a.preventDefault(),r(String(new FormData(a.target).get("name")))}}>
    ${n}
    <label>${s}<input name="name" required autocomplete="off" enterkeyhint="go" value=${t} /></label>
    <button class=${o?"main":""}>${e}</button>
  </form>`}function wo(s,e){let{table:t,words:r}=s;if(e&&ir(t,e))return c`<div class="moment grave">
      ${Tn(s,e)}
      <p class="big"><bdi>${e.name}</bdi></p>
      <p>${r.text("screen.ghost_now")}</p>
    </div>`;let n=t.seats.filter(({seat:o})=>La(s).includes(o));return!n.length&&t.needs.reveals==="dawn"?c`<div class="moment"><span class="sign">${$("dawn")}</span></div>`:n.length?c`<div class="moment">${Ee(s,n)}</div>`:""}function La({table:s}){let{needs:e,result:t,speaker:r,accusation:n}=s;if(e.dark||s.outcome)return[];if(r&&e.talk==="speech")return[r];if(n&&e.talk!=="free"&&!se(s))return[n.accused];if(!t||!se(s))return[];if(t.out.length)return t.out;if(n)return[n.accused];let o=Math.max(...t.tally.map(({votes:a})=>a));return t.tally.filter(({votes:a})=>t.text&&a===o).flatMap(({seat:a})=>a!=null?a:[])}function pr(s){let{table:e}=s;if(e.needs.dark||e.outcome)return"";let t=e.needs.asks==="ballot"||e.needs.asks==="one_pick",r=o=>!t&&(o.scene!=="election"||se(e)),n=o=>c`<div class="box news ${t?"soft":""}">
      ${o.text?c`<p>${o.text}</p>`:""}
      ${r(o)?Pn(s,o,{withVoters:!0}):""}
    </div>`;return Dn(e).filter(({text:o,tally:i})=>o||i.length).map(n)}function $o({table:s,words:e}){return!s.days.length||s.outcome||s.dark||s.deck.length?"":c`<details class="list">
    <summary>${e.text("screen.days")}</summary>
    ${Fn(s,e).map(({title:t,lines:r})=>c`<h2>${t}</h2><ul>${r.map(n=>c`<li>${n}</li>`)}</ul>`)}
  </details>`}var yo=w`
  .moment {
    --face: 104px;
    padding: var(--space-3) 0;
    background: radial-gradient(closest-side, var(--raised), transparent);
    text-align: center;
  }
  .moment .big {
    font-size: var(--size-title);
    font-weight: 700;
    line-height: 1.15;
  }
  .moment .sign {
    display: block;
    color: var(--gold);
    font-size: 112px;
    line-height: 1;
    animation: land var(--slow) var(--ease);
  }
  .moment .tombstone {
    font-size: 190px;
  }
  .spotlight.several {
    --face: 68px;
  }
  .news {
    display: grid;
    gap: var(--space-2);
  }
  .news.soft {
    padding: var(--space-2) var(--space-3);
  }
  /* The whole of it is under the earlier dawns. Here it must leave room for the faces. */
  .news.soft p {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 5;
  }
`;var V=Be(class extends ie{constructor(s){if(super(s),s.type!==te.PROPERTY&&s.type!==te.ATTRIBUTE&&s.type!==te.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!On(s))throw Error("`live` bindings can only contain a single expression")}render(s){return s}update(s,[e]){if(e===R||e===S)return e;let t=s.element,r=s.name;if(s.type===te.PROPERTY){if(e===t[r])return R}else if(s.type===te.BOOLEAN_ATTRIBUTE){if(!!e===t.hasAttribute(r))return R}else if(s.type===te.ATTRIBUTE&&t.getAttribute(r)===e+"")return R;return He(s),e}});var Va=["trusted","doubted"],mr=()=>{var s;return JSON.parse((s=G("notes"))!=null?s:'{"notes": {}}')};function xo(s){var r;let e=(r=C(s).find(n=>n.prompt))==null?void 0:r.prompt,t=E(s.table)?e==null?void 0:e.id.replace(/-[^-]*$/,""):void 0;t&&t!==mr().game&&F("notes",JSON.stringify({game:t,notes:{}}))}function ko(s,e,t){var l;if(!e||!E(s)||s.dark||!((l=s.seats[e.seat-1])!=null&&l.alive))return"";let{text:r}=t,n=mr(),o=(A,d,p,m)=>{let h=`${e.seat}/${A.seat}/${d}`,u=v=>{let f=mr();f.notes[h]=v.target.value,F("notes",JSON.stringify(f))};return c`<select aria-label=${r(`screen.note_${d}`,{name:A.name})} @change=${u}>
      ${[["",p],...m].map(([v,f])=>{var b;return c`<option value=${v} .selected=${V(((b=n.notes[h])!=null?b:"")===v)}>${f}</option>`})}
    </select>`},i=[...new Set(s.roles)].map(A=>[A,t.role(A)]),a=Va.map(A=>[A,r(`screen.note_${A}`)]);return c`<details>
    <summary>${r("screen.notes")}</summary>
    <p class="soft">${r("screen.notes_stay")}</p>
    <ul class="stack">
      ${s.seats.filter(({seat:A})=>A!==e.seat).map(A=>c`<li class="note-row">
            <bdi>${A.name}</bdi>
            ${o(A,"role",r("screen.note_no_role"),i)}
            ${o(A,"trust",r("screen.note_unsure"),a)}
          </li>`)}
    </ul>
  </details>`}var Qa=2e4,ns=class{constructor(e){this.changed=e;this.open=null;this.seen=!1;this.close=()=>this.set(null);this.hold=e=>{e.currentTarget.setPointerCapture(e.pointerId),this.set("held")};this.toggle=()=>this.set(this.open?null:"pinned")}reset(){this.close(),this.seen=!1}faceDown({text:e}){return c`<button class="face-down" @click=${this.toggle}>
      ${qt(c`<span class="label">${e("screen.turn_over")}</span>`)}
    </button>`}buttons({text:e}){let t=()=>this.open==="held"&&this.close(),r=o=>o.detail===0&&this.toggle(),n=this.open==="pinned";return c`<button
        class="hold"
        @pointerdown=${this.hold}
        @pointerup=${t}
        @pointercancel=${t}
        @contextmenu=${o=>o.preventDefault()}
        @click=${r}
      >
        ${$("game")}${e("screen.hold")}
      </button>
      <button class="pin-card" aria-expanded=${n} @click=${this.toggle}>${e("screen.show_card")}</button>`}face(e,t,r,n){if(!this.open||!t.role)return"";let{text:o}=r,i=!ne(t.role)&&o(`terms.tip.${t.role}`),a=c`<p class="soft">${o("screen.side",{side:o(`terms.side.${t.side}`)})}</p>
      ${Da(e,t,r,n).map(l=>c`<p><b>${l}</b></p>`)}
      ${e.deck.length&&e.round?Kt(t.centre,r):""}
      <p>${r.about(t.role)}</p>
      ${e.teaching&&i?c`<p class="soft">${o("screen.tip",{tip:i})}</p>`:""}
      ${t.spectacle.length?c`<h3>${o("screen.tonight")}</h3>`:""}
      ${t.spectacle.map(l=>c`<p>${l}</p>`)}
      ${t.all_roles.map((l,A)=>c`<p class="soft"><bdi>${x(e,A+1)}</bdi>: ${r.role(l)}</p>`)}`;return c`<div class="veil">
      <div class="own-card" role="group" aria-label=${o("screen.your_card")} tabindex="0">${xn(t.role,r,a)}</div>
      ${this.open==="pinned"?c`<button class="wide main" @click=${this.close}>${o("screen.hide")}</button>`:""}
    </div>`}set(e){clearTimeout(this.timer),e==="pinned"&&(this.timer=window.setTimeout(this.close,Qa)),e!==this.open&&(this.open=e,this.seen=!0,this.changed(!!e))}};function Da(s,e,t,r){let{text:n}=t;return[...r?[n("screen.lost_choice",{choice:P(s,r,t)})]:[],...e.fine_print,...e.allies?[e.allies]:[],...e.notes,...e.seen.map(({seat:o,wolf:i})=>n(i?"secret.saw_wolf":"secret.saw_no_wolf",{whom:x(s,o)}))]}var _o=w`
  .hold {
    display: flex;
    flex: 1 1 9em;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    font-size: var(--size-small);
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
    touch-action: none;
  }
  .pin-card {
    flex: none;
    font-size: var(--size-small);
  }
  .face-down {
    --medallion: 96px;
    justify-self: center;
    padding: 0;
    border: 0;
    background: none;
  }
  .face-down .role-card {
    gap: var(--space-3);
    width: 11.5em;
    max-width: 100%;
    min-height: 15em;
  }
  .face-down .label {
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    background: var(--back);
  }
  .veil {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    height: 100%;
    padding: var(--space-1) var(--space-3) 0;
    background: var(--back);
  }
  .pinned .veil {
    padding-bottom: calc(var(--space-2) + env(safe-area-inset-bottom));
  }
  .own-card {
    /* A larger emblem could be told from across the room. */
    --medallion: min(96px, 12vh);
    flex: 1;
    min-height: 0;
    overflow-y: auto;
    border-radius: calc(var(--radius) * 1.5);
  }
  .own-card .role-card {
    justify-content: center;
    gap: var(--space-1);
    min-height: 100%;
  }
`;var So=({form:s,targets:e,cards:t})=>(s==null?void 0:s.targets)===e.length&&s.cards===t.length,os=class{constructor(e){this.changed=e}get isOpen(){return!!this.draft}reset(){this.draft=void 0}render(e,t,r,n){let{table:o,words:i}=t;if(!r||!o.deck.length||!o.may_say.length)return"";let{draft:a}=this;if(!a){let m=i.text(n?"screen.pin_as":"screen.pin",{name:x(o,r.seat)});return c`<button class="main pin-claim" @click=${()=>this.set({targets:[],cards:[]})}>${m}</button>`}let l=m=>{var v,f,b;let h={...a,...m},u=(f=(v=o.deck.find(({role:y})=>y===h.role))==null?void 0:v.forms)!=null?f:[];(b=h.form)!=null||(h.form=u.length===1?u[0]:void 0),!u.length||So(h)?this.send(e,r,h):this.set(h)},[A,d]=this.question(t,r,a),p=(m,h,u="")=>c`<button data-means="${JSON.stringify(a)}/${m}" @click=${h}>${u}${m}</button>`;return c`<fieldset class="stack pinning" ?disabled=${!e.current}>
      <h2>${A}</h2>
      <div class="people">${d.map(({label:m,picture:h,adds:u})=>p(m,()=>l(u),h))}</div>
      <div class="verbs">
        ${p(i.text("screen.cancel"),()=>this.set())}
        ${a.role?p(i.text("screen.pin.enough"),()=>this.send(e,r,a)):""}
      </div>
    </fieldset>`}question(e,t,{role:r,form:n,targets:o,cards:i}){var h,u,v;let{table:a,words:l}=e,A=f=>a.deck.map(b=>({label:l.role(b.role),picture:$(b.role),adds:f(b.role)}));if(!r)return[l.text("screen.pin.role"),A(f=>({role:f}))];if(!n){let b=((u=(h=a.deck.find(y=>y.role===r))==null?void 0:h.forms)!=null?u:[]).map(y=>({label:l.text(`screen.pin.${y.verb}`),adds:{form:y}}));return[l.text("screen.pin.move"),b]}if(o.length===n.targets){let f=I(n)?` (${l.text("screen.centre",{count:(v=o[i.length])!=null?v:0})})`:"";return[l.text("screen.pin.cards")+f,A(b=>({cards:[...i,b]}))]}let p=(I(n)?a.centre.map((f,b)=>({number:b+1,label:l.text("screen.centre",{count:b+1})})):a.seats.filter(({seat:f})=>f!==t.seat).map(f=>({number:f.seat,label:f.name,picture:L(e,f)}))).filter(({number:f})=>!o.includes(f)).map(({number:f,...b})=>({...b,adds:{targets:[...o,f]}})),m=o.length?` ${l.text("screen.one_more")}`:"";return[l.text(`screen.pin.${n.verb}`)+m,p]}send(e,t,r){let{role:n,form:o,targets:i,cards:a}=r,l=(o==null?void 0:o.targets)===i.length&&{verb:o.verb,targets:i,cards:So(r)?a:[]};e.send({type:"say",seat:t.seat,role:n,...l||{verb:"claim"}}),this.set()}set(e){this.draft=e,this.changed()}};var Eo=s=>s.normalize("NFKC").replace(/[^\p{L}\p{N}]/gu,"");function Co(s,{text:e},{seat:t,name:r,spoken:n=r}){let o=a=>{a.preventDefault();let l=String(new FormData(a.target).get("spoken"));s.send({type:"say_name",seat:t,...l===n?{}:{spoken:l}})},i=e("screen.say_name.field",{name:r});return c`<details ?open=${Eo(n)!==Eo(r)}>
    <summary>${e("screen.say_name",{name:n})}</summary>
    <p class="soft">${e("screen.say_name.how")}</p>
    <form @submit=${o}>
      <label>${i}${N(n,c`<input name="spoken" autocomplete="off" value=${n} />`)}</label>
      <button>${e("screen.say_name.hear")}</button>
    </form>
  </details>`}var Mo=new WeakSet;function zo(s,e,t,r){var h;let{words:n}=t,{text:o}=n,i=C(e).map(({seat:u})=>({seat:u,name:x(e.table,u)}));if(e.table.phase!=="lobby"||!i.length||(h=e.me)!=null&&h.prompt)return"";let a={name:n.join(i.map(({name:u})=>u))},l=({seat:u,name:v})=>Bo(s,e,n,v,i.length>1?{seat:u}:{},i.length>1),A=({seat:u,name:v})=>{var k,_;let f=H=>s.send({type:"portrait",seat:u,portrait:H}),b=(_=(k=e.table.seats[u-1])==null?void 0:k.portrait)!=null?_:"",y=o("screen.portrait_of",{name:v});return c`${i.length>1?c`<p>${y}</p>`:""}
      <div class="portraits" role="group" aria-label=${y}>
        ${bt.map((H,be)=>c`<button aria-label=${o("screen.portrait_number",{count:be+1})}
            aria-pressed=${H===b} @click=${()=>f(H)}>${M(H,String)}</button>`)}
      </div>
      ${"join"in e?c`<button class="wide" aria-pressed=${b.startsWith("/")} @click=${()=>f("person")}>${o("screen.own_picture")}</button>`:""}`},d=u=>s.send({type:"add",name:u}),p=e.table.seats.filter(u=>i.some(({seat:v})=>v===u.seat)),m=c`<details>
    <summary>${o("screen.share")}</summary>
    <div class="stack">
      <p class="soft">${o(e.table.rules.quick_night?"screen.share_how_quick":"screen.share_how")}</p>
      ${N(i.length,dr(o("screen.their_name"),o("screen.add"),"",d))}
      <p role="status">${i.length>1?o("screen.sharing",a):""}</p>
    </div>
  </details>`;return c`<div class="moment">${Ee(t,p)}</div>
    <fieldset ?disabled=${!s.current}>
      <details>
        <summary>${o("screen.portrait")}</summary>
        <div class="stack">${i.map(A)}</div>
      </details>
      <details>
        <summary>${o("screen.own_seats",a)}</summary>
        <div class="stack">${i.map(l)}</div>
      </details>
      ${p.map(u=>Co(s,n,u))}
      ${r?m:""}
    </fieldset>`}function To(s,e,t){var o;let r=(o=e.next)!=null?o:[];if(!r.length||e.table.dark)return"";let n=r.length+C(e).length>1;return c`<fieldset ?disabled=${!s.current}>
    <details>
      <summary>${t.text("screen.own_seats",{name:t.join(r)})}</summary>
      <div class="stack">
        ${r.map(i=>Bo(s,e,t,i,{waiting:i},n))}
      </div>
    </details>
  </fieldset>`}function Bo(s,e,{text:t},r,n,o){let i=A=>s.send({type:"rename",name:A,...n}),a=()=>{Mo.has(e)||s.send({type:"leave",...n}),Mo.add(e)},l=t(o?"screen.name_of":"screen.new_name",{name:r});return c`${N(r,dr(l,t("screen.rename"),r,i))}
    <button @click=${a}>${t(o?"screen.leave_for":"screen.leave",{name:r})}</button>`}function qo(s,e){let{records:t}=s;return!(t!=null&&t.boards.length)||s.table.eyes_closed?"":c`${t.podium?c`<div class="box">${Mt(e,t.podium)}</div>`:""}
    <details class="records">
      <summary>${e.words.text("screen.records")}</summary>
      <div class="stack">
        ${t.boards.map(r=>c`<div><h2>${r.title}</h2>${Ct(e,r)}</div>`)}
        ${C(s).map(({record:r})=>r?Tt(e,r):"")}
      </div>
    </details>`}var Fa=4;function hr({table:s,words:{text:e}}){if(!s.statements.length||s.dark||s.outcome)return"";let t=[...s.statements].reverse(),r=({role:o})=>o&&s.deck.length,n=t.filter(o=>o.round===s.round&&!r(o)).slice(0,Fa);return c`<ul class="statements">${n.map(o=>c`<li>${o.text}</li>`)}</ul>
    ${t.length>n.length?c`<details class="list">
            <summary>${e("screen.said")}</summary>
            <ul>${t.map(o=>c`<li>${e("screen.day",{count:o.round})} · ${o.text}</li>`)}</ul>
          </details>`:""}`}var is=class{constructor(e){this.changed=e}reset(){this.verb=void 0}render(e,t,r,n){var u;let{table:o,words:i}=t,a=o.may_say.filter(v=>v!=="claim"||!o.deck.length);if(!r||!a.length||!((u=o.seats[r.seat-1])!=null&&u.alive))return"";let{text:l}=i,{verb:A}=this,d=(v,f,b=!1,y)=>c`<button data-means="${A}/${v}" ?disabled=${b} @click=${f}>${y?L(t,y):""}${v}</button>`,p=(v,f)=>{e.send({type:"say",seat:r.seat,verb:v,...f}),this.choose()},m=a.map(v=>d(l(`screen.say.${v}`),()=>this.choose(v),!Ho(o,r,v,i).length)),h=l(n?"screen.tell_as":"screen.tell",{name:x(o,r.seat)});return c`<fieldset class="stack" ?disabled=${!e.current}>
      <h2>${A?l(`screen.say.${A}`):h}</h2>
      <div class="people">
        ${A?Ho(o,r,A,i).map(([v,f])=>{var b,y;return d(v,()=>p(A,f),!1,o.seats[((y=(b=f.targets)==null?void 0:b[0])!=null?y:0)-1])}):m}
        ${A?d(l("screen.cancel"),()=>this.choose()):""}
      </div>
    </fieldset>`}choose(e){this.verb=e,this.changed()}};function Ho(s,e,t,r){return t==="claim"?[...new Set(s.may_claim)].map(n=>[r.role(n),{role:n}]):s.seats.filter(({seat:n,alive:o,claim:i})=>o&&n!==e.seat&&(i||t!=="counter")).map(({seat:n,name:o,claim:i})=>[t==="counter"?`${o} (${r.role(i!=null?i:"")})`:o,{targets:[n]}])}var Ro={verb:"pass",targets:[]},as=class extends Oe{constructor(){super(...arguments);this.proposePass=()=>{this.barred=void 0,this.propose([Ro])}}tap(t,r,n=!1){var p;let o=!n&&r===((p=t.me)==null?void 0:p.seat)&&fe(t);if(o){this.barred=void 0,this.propose([{verb:o.verb,targets:[]}]);return}let i=Z(t,r,n),[a]=this.proposed,[l]=this.picked(t,n).filter(()=>a),A=l===r?i.findIndex(({verb:m})=>m===(a==null?void 0:a.verb))+1:0,d=i[A];this.barred=i.length?void 0:{target:r,centre:n},d&&d.max>1&&l&&l!==r?this.send(t,{verb:d.verb,targets:[l,r]}):this.propose(d?[{verb:d.verb,targets:[r]}]:[])}};function Io(s){var n;let{table:e,me:t}=s,r=[...t!=null&&t.prompt?[ar(s)]:[],...(n=t==null?void 0:t.told)!=null?n:[]];return fe(s)&&r.push(s.words.text("screen.wave.tap_yourself")),c`<p class="secrets ${e.needs.reveals==="secret"?"card":""}" tabindex="0">${r.join(" ")}</p>`}var Oo=({words:s})=>c`<div class="wave-card">${qt()}<p class="soft">${s.text("screen.wave.kept")}</p></div>`;function Lo(s,e){var d;let{table:t,words:r,me:n}=s,[o]=e.proposed,i=(d=n==null?void 0:n.prompt)==null?void 0:d.choices.find(({verb:p})=>p===(o==null?void 0:o.verb)),a=o&&i&&o.targets.length>=i.min?o:void 0,[l,A]=Pa(s,e,a);return c`<div class="wave-answer">
    <p class="status" tabindex="-1"><b>${l}</b><span>${A}</span></p>
    <div class="verbs">
      <button aria-disabled=${!(n!=null&&n.prompt)} @click=${()=>(n==null?void 0:n.prompt)&&(o?e.cancel():e.proposePass())}>
        ${o?r.text("screen.cancel"):P(t,Ro,r)}
      </button>
      <button class="main" aria-disabled=${!a} data-means=${a?P(t,a,r):""}
        @click=${()=>a&&e.send(s,a)}>${r.text("screen.wave.confirm")}</button>
    </div>
  </div>`}function Pa(s,e,t){var d,p,m;let{table:r,words:n,me:o,pending:i}=s,a=(h,u)=>n.text(h,{choice:P(r,u,n)}),l=o&&Ot(r,o,n)||n.text("screen.no_choice");if(e.barred&&(o!=null&&o.prompt)){let{target:h,centre:u}=e.barred,v=x(r,h);return[l,n.text(u?"screen.wave.barred_centre":"screen.wave.barred",{name:v})]}if(t){let[,h]=Z(s,(d=t.targets[0])!=null?d:0,I(t)),u=h&&h.verb!==t.verb?a("screen.wave.tap_again",{...t,verb:h.verb}):"",v=(p=o==null?void 0:o.choice)!=null&&p.targets.length&&o.choice.verb!==t.verb&&!Ie(s,t.verb).length?a("screen.instead_of",o.choice):"";return[`${P(r,t,n)}?`,[v,st(s,t),u].join(" ")]}let[A]=e.proposed;if(A){let h=(m=o==null?void 0:o.prompt)==null?void 0:m.choices.find(({verb:u})=>u===A.verb);return h?[n.text(h.final?"screen.wave.one_more_is_final":"screen.one_more"),st(s,A)]:[l,n.text("screen.wave.no_passing")]}return i?[a(i.sent?"screen.sending":"screen.not_sent",i)]:[l]}var Vo=w`
  .night .question.wave {
    min-height: 0;
    padding-bottom: var(--space-1);
  }
  .night .question.wave h1 {
    font: 700 var(--size-large) / 1.2 var(--display-font);
  }
  .night .question.wave .secrets {
    height: calc(3.75em + 2 * var(--space-1) + 2px);
    margin-top: var(--space-1);
    padding: var(--space-1) var(--space-2);
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--back);
    font-size: var(--size-small);
  }
  .night .question.wave .secrets.card {
    height: 10em;
  }
  /* A bright frame would show a neighbour which face has been picked. */
  .night .wave ~ .stage .seats button.seat.picked {
    border-color: var(--soft);
    box-shadow: none;
  }
  .wave ~ .stage .seats.some {
    --face: 34px;
  }
  /* For a player who cannot hear the narrator count down. */
  .screen.nearly-over::after {
    content: "";
    z-index: 1;
    grid-area: 1 / 1 / 6;
    border: 4px solid var(--gold);
    pointer-events: none;
  }
  .wave-answer {
    padding-top: var(--space-1);
    border-top: 1px solid var(--line);
  }
  .wave-answer .status {
    height: 4.4em;
    overflow-y: auto;
  }
  .wave-answer .status b {
    font-weight: 400;
  }
  .wave-answer button {
    flex: 1 1 0;
  }
  .wave-card {
    display: grid;
    justify-items: center;
    gap: var(--space-3);
    padding-top: var(--space-4);
  }
  .wave-card .role-card {
    width: 9em;
    height: 12em;
    opacity: var(--picture-opacity);
  }
`;var[Wa,ja]=[24,5];function Qo(s,e,t){var f,b;let{table:r,words:n}=e,{session:o,holder:i,turns:a}=t;if(r.phase==="idle")return"";if(e.inAWave&&r.needs.asks==="nothing")return Oo(e);let l=E(r)&&!r.wave&&t.missedNight;if(Na(e,t)&&!l)return"";if(on(r))return un(e,Wa,ja);let A=C(s),d=t.pin.render(o,e,i,A.length>1);if(d&&t.pin.isOpen)return d;let p=r.seats[((f=i==null?void 0:i.seat)!=null?f:0)-1],m=T(e).length>0,h=r.accusation&&!se(r),u=r.deck.length>0&&r.round>0&&!r.dark&&!r.outcome,v=m?r.scene==="election"&&(p==null?void 0:p.alive):!h;return c`${l?c`<p class="box">${n.text("screen.missed_night")}</p>`:""}
    ${A.length>1?a.render(e,A):""}
    ${To(o,s,n)}
    ${i&&r.needs.reveals==="own_card"?t.card.faceDown(n):""}
    ${Ao(e,p)} ${m?"":wo(e,p)}
    ${t.ghost.render(r,i,n)}
    ${v&&!d?pr(e):""}
    ${s.score?c`${Kt(r.centre,n)}${Rt(e,s.score)}`:""}
    ${d} ${u&&!m?or(e):""}
    ${m?"":hr(e)}
    ${zo(o,s,e,t.canShare)}
    ${r.needs.dark&&r.centre.length?W(o.current,to(e,t.chooser)):""}
    ${W(o.current,fo(e,t.chooser))}
    ${u&&m?or(e):""}
    ${t.talk.render(o,e,i,A.length>1)}
    ${v&&!d?"":pr(e)}
    ${m?hr(e):""}
    ${r.ending?"":qo(s,e)}
    ${s.recap&&((b=r.ending)==null?void 0:b.unmasked)!==!1?Te(e,s.recap):""}
    ${r.phase==="lobby"?cr(e):""}
    ${$o(e)} ${ko(r,i,n)}`}function Na({table:s},{holder:e,turns:t}){let r=!!e||t.inTheMiddle(s);return s.needs.reveals==="secret"&&!s.wave&&!s.paused&&r}var Do=w`
  form,
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
  details > .stack {
    padding-bottom: var(--space-3);
  }
  input,
  select {
    display: block;
    width: 100%;
  }
  .list h2 {
    margin-top: var(--space-2);
    font-size: var(--size-body);
  }
  .list li {
    margin: var(--space-1) 0;
  }
  .pictured {
    display: flex;
    gap: var(--space-3);
    margin-bottom: var(--space-3);
  }
  .pictured > .emblem {
    color: var(--gold);
    font-size: 32px;
  }
  .people {
    --face: 32px;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(9em, 100%), 1fr));
    gap: var(--space-2);
  }
  .people button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    text-align: left;
  }
  .pinning .people {
    font-size: var(--size-small);
  }
  .portraits {
    --face: 42px;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(52px, 1fr));
    gap: var(--space-1);
  }
  .portraits button {
    padding: var(--space-1);
  }
  .portraits .portrait {
    margin: auto;
  }
  .statements li {
    margin: var(--space-1) 0;
    padding-left: var(--space-2);
    border-left: 2px solid var(--gold);
  }
  .note-row {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 2px var(--space-2);
  }
  .note-row bdi {
    grid-column: 1 / -1;
  }
`,Fo=w`
  :host {
    display: block;
    height: 100%;
  }
  .screen {
    display: grid;
    grid-template: auto auto minmax(0, 1fr) auto auto / minmax(0, 1fr);
    max-width: 40em;
    height: 100%;
    margin: 0 auto;
    overflow: hidden;
    box-shadow: 0 0 0 100vmax var(--back);
  }
  .screen > * {
    position: relative;
    grid-column: 1;
    min-width: 0;
  }
  .scenery {
    grid-row: 1 / 3;
    overflow: hidden;
  }
  .scenery::after {
    content: "";
    position: absolute;
    inset: 0;
    background: var(--back);
    opacity: 0.5;
  }
  .scenery .sun,
  .scenery .moon {
    display: none;
  }
  .scenery .skyline {
    bottom: 0;
  }
  .bar-row {
    display: flex;
    grid-row: 1;
    align-items: center;
    gap: var(--space-2);
    padding: env(safe-area-inset-top) 0 0 var(--space-3);
  }
  .phase {
    flex: 1;
    font: 700 var(--size-small) / 1.1 var(--display-font);
  }
  werewolf-clock {
    font-size: var(--size-title);
    line-height: 1;
  }
  .question {
    grid-row: 2;
    min-height: 4.2em;
    padding: 0 var(--space-3) var(--space-4);
    text-align: center;
  }
  .question h1 {
    color: var(--text);
    font-size: var(--size-title);
    line-height: 1.1;
  }
  .question.long h1,
  .night .question h1 {
    font: 700 calc(var(--size-body) * 1.1) / 1.25 var(--body-font);
  }
  .question p {
    margin-top: 2px;
    font-size: var(--size-small);
    line-height: 1.25;
  }
  .night .question {
    min-height: 6.4em;
  }
  .night .question p {
    font-size: var(--size-body);
  }
  .stage {
    display: grid;
    grid-row: 3;
    grid-auto-rows: max-content;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding: var(--space-1) var(--space-3) var(--space-3);
    overflow: hidden auto;
  }
  /* A shadow at the foot shows that there is more, and scrolls away with the last of it. */
  .stage::after {
    content: "";
    position: sticky;
    bottom: calc(-1 * var(--space-3));
    height: var(--space-4);
    background: linear-gradient(transparent, var(--back));
    pointer-events: none;
  }
  .caption {
    display: flex;
    align-items: center;
    justify-content: center;
    min-height: 2.5em;
    color: var(--soft);
    font-size: var(--size-small);
    font-style: italic;
    line-height: 1.25;
    text-align: center;
  }
  /* A new line of the narrator's must not move the faces under a finger. */
  .caption.fixed span {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }
  .caption.silent {
    position: absolute;
    clip-path: inset(50%);
  }
  .card-table {
    --card: 44px;
    font-size: var(--size-small);
  }
  .card-table bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .answers {
    grid-row: 4;
    padding: 0 var(--space-3);
  }
  .foot {
    display: flex;
    flex-wrap: wrap;
    grid-row: 5;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3) calc(var(--space-2) + env(safe-area-inset-bottom));
  }
  .over-the-question,
  .over-the-stage {
    z-index: 2;
    height: 0;
    min-height: 100%;
  }
  .over-the-question {
    grid-row: 2 / 5;
  }
  .over-the-question.pinned {
    grid-row: 2 / 6;
  }
  .over-the-stage {
    grid-row: 3 / 6;
  }
  /* With very large text, or on its side, the phone has no room for fixed rows. It all scrolls. */
  @media (max-height: 26em) {
    .screen {
      display: block;
      overflow: hidden auto;
    }
    .scenery {
      display: none;
    }
    .screen > .bar-row {
      position: sticky;
      z-index: 1;
      top: 0;
      background: var(--back);
    }
    .stage {
      overflow: visible;
    }
    .stage::after {
      display: none;
    }
    .screen > .over-the-question,
    .screen > .over-the-stage {
      position: fixed;
      inset: 0;
    }
  }
`;var ur=({open:s,needs:e,wave:t})=>s&&(t!==null||e.open_eyes==="everyone_on_their_phone"||e.reveals==="own_card"&&e.asks==="nothing"),ls=class{constructor(e){this.changed=e;this.passed=new Set}reset(){this.holder=void 0,this.passed.clear()}inTheMiddle(e){return e.needs.dark&&!e.wave&&!ur(e)}heldBy(e){return e.find(t=>t.seat===this.holder)}together(e,t){var o,i,a;let r=t.filter(l=>l.prompt);if(B(e,"done_talking"))return r;if(!this.inTheMiddle(e))return[];if(!r.length)return t.filter(l=>l.awake);if(((a=(i=(o=r[0])==null?void 0:o.prompt)==null?void 0:i.choices[0])==null?void 0:a.verb)==="attack")return r;let n=r.filter(l=>!l.choice);return n.length?n.slice(0,1):r.slice(-1)}handTo(e){this.holder&&this.passed.add(this.holder),this.holder=e,this.changed()}heading(e,{text:t,role:r},n){if(this.inTheMiddle(e))return e.call?t("screen.turn_of",{name:r(e.call)}):"";if(this.holder)return t("screen.turn_of",{name:x(e,this.holder)});let o=n.find(i=>this.isDue(e,i));return o?t("screen.pass_to",{name:x(e,o.seat)}):""}render(e,t){let{table:r,words:n}=e;if(this.inTheMiddle(r)||this.holder||!E(r)&&!t.some(a=>a.prompt))return"";let o=t.find(a=>this.isDue(r,a)),i=a=>{let l=r.seats[a.seat-1];if(!l)return"";let A=ur(r)&&this.passed.has(a.seat);return c`<button class=${a===o?"main":""} data-means=${a.seat} @click=${()=>this.handTo(a.seat)}>
        ${L(e,l)}${A?"\u2713 ":""}${n.text("screen.i_am",{name:l.name})}
      </button>`};return c`<div class="people">${t.map(i)}</div>
      <p class="soft">${n.text("screen.pass_round")}</p>`}isDue(e,t){var n;let{seats:r}=e;return ur(e)?!!((n=r[t.seat-1])!=null&&n.alive)&&!this.passed.has(t.seat):!!t.prompt&&!t.choice&&!B(e,"done_talking","volunteer")}};var Ya=34,Ua=8,nt=class extends D{constructor(){super();this.redraw=()=>this.requestUpdate();this.chooser=new Oe(this.redraw);this.waveChooser=new as(this.redraw);this.ghost=new rs(this.redraw);this.talk=new is(this.redraw);this.pin=new os(this.redraw);this.card=new ns(t=>{t&&(this.moves.missedNight=!1),this.redraw()});this.turns=new ls(()=>{this.card.reset(),this.pin.reset(),this.redraw()});this.sheet=new Ft(this);this.keepsake=new ts(this);this.awake=new Xt;this.step="";this.onStage="";new Re(this),new ss(this,()=>({step:this.step,stage:this.onStage,confirming:this.chooser.proposed.length>0,cardIsPinned:this.card.open==="pinned",sheetIsOpen:!!this.sheet.shown}))}connectedCallback(){super.connectedCallback(),St(),this.awake.connect(),document.addEventListener("visibilitychange",this.card.close)}disconnectedCallback(){super.disconnectedCallback(),this.awake.disconnect(),this.card.close(),document.removeEventListener("visibilitychange",this.card.close)}willUpdate(){let{view:t}=this.session;if(!t)return;let{table:r}=t;xo(t),this.awake.want(E(r));let n=`${r.phase}/${r.step}/${r.paused}`;n!==this.step&&(this.step=n,this.turns.reset(),this.talk.reset(),this.pin.reset(),this.card.reset(),(r.needs.asks!=="nothing"||r.needs.dark||this.sheet.shown==="picture")&&this.sheet.close())}render(){var f,b;let{view:t,words:r,current:n,deadline:o}=this.session;if(!t||!r)return c``;let{table:i}=t,a=this.holder(t),l=this.asked(t,r);this.chooser.follow(l),this.waveChooser.follow(l),this.onStage=`${l.inAWave||((b=(f=l.me)==null?void 0:f.prompt)==null?void 0:b.id)}/${a==null?void 0:a.seat}/${this.pin.isOpen}`;let{heading:A,lines:d}=this.question(t,l),p=O(i,r),m=i.outcome||!i.round?"terms.game":"screen.day",h=a&&this.moves.lost.get(a.seat),u=a&&this.card.face(i,a,r,h),v=this.sheetContent(l);return c`<div class="surface screen ${i.dark?"night":""} ${i.wave&&i.nearly_over?"nearly-over":""}" lang=${r.language}
      data-time=${jt(i)}>
      <div class="scenery" aria-hidden="true">${Hn}${ze(i.seats)}</div>
      <div class="bar-row">
        <p class="phase" tabindex="-1">${p===A?r.text(m,{count:i.round}):p}</p>
        ${kt(o)}
        <button class="quiet" aria-label=${r.text("screen.guide")} @click=${()=>this.sheet.open("guide")}>${$("guide")}</button>
      </div>
      <div class="question ${A.length>Ya?"long":""} ${l.inAWave?"wave":""}">
        <h1>${A}</h1>
        ${l.inAWave?Io(l):d.map(y=>c`<p>${y}</p>`)}
      </div>
      <div class="stage" tabindex="0" role="group" aria-label=${p} ?inert=${!!(u||v)}>
        ${this.caption(l)} ${Qo(t,l,this.parts(t,l))}
      </div>
      <div class="answers" ?inert=${!!(u||v)}>${W(n,this.answers(l))}</div>
      ${u?c`<div class="over-the-question ${this.card.open}">${u}</div>`:""}
      <div class="foot" ?inert=${!!v||this.card.open==="pinned"}>${this.foot(t,l)}</div>
      ${v?c`<div class="over-the-stage">${v}</div>`:""}
    </div>`}caption({table:t,me:r}){let n=E(t)?t.caption:"",o=t.wave&&t.centre.length&&t.seats.length>Ua,i=!E(t)||o?"silent":r!=null&&r.prompt||t.needs.dark?"fixed":"";return c`<p class="caption ${i}" aria-live="polite"><span>${n}</span></p>`}answers(t){return this.pin.isOpen?"":t.inAWave?t.table.needs.asks==="nothing"?"":Lo(t,this.waveChooser):Un(t,this.chooser,this.card.seen)}question(t,r){let{table:n,words:o}=r,i=C(t);if(t.next&&!t.me)return{heading:O(n,o),lines:[o.text("screen.next_game")]};let{heading:a,lines:l}=mo(r,this.ownSeat(t)),A=i.length>1&&!n.paused?this.turns.heading(n,o,i):"";return A&&!r.me&&!this.turns.inTheMiddle(n)?{heading:A,lines:l}:r.inAWave&&A?{heading:A,lines:l}:{heading:a,lines:A?[A,...l]:l}}parts(t,r){let{session:n,card:o,ghost:i,talk:a,pin:l,turns:A,canShare:d}=this,p=r.inAWave?this.waveChooser:this.chooser,[m,{missedNight:h}]=[this.holder(t),this.moves];return{session:n,chooser:p,card:o,ghost:i,talk:a,pin:l,turns:A,holder:m,canShare:d,missedNight:h}}foot(t,r){var A,d;let{table:n,words:o}=r,i=this.holder(t),a=()=>{this.keepsake.paint(r),this.sheet.open("picture")},l=c`<button class="wide ${B(n,"ready")?"":"main"}" @click=${()=>this.turns.handTo()}>
      ${o.text("screen.pass_on")}
    </button>`;return c`${i&&((A=t.also)!=null&&A.length)?l:""}
      ${i!=null&&i.role&&!n.outcome?this.card.buttons(o):""}
      ${n.outcome&&!n.eyes_closed&&((d=n.ending)==null?void 0:d.unmasked)!==!1?c`<button class="wide main" @click=${a}>${o.text("screen.picture")}</button>`:""}`}sheetContent(t){let{shown:r}=this.sheet;if(!r)return"";let n=r==="guide"?bo(this.session,t):this.keepsake.render(t);return this.sheet.render(t.words.text(`screen.${r}`),n,t.words)}holder(t){let r=C(t);return r.length<=1?r[0]:this.turns.inTheMiddle(t.table)?void 0:this.turns.heldBy(r)}ownSeat(t){var r,n;return t.table.seats[((n=(r=this.holder(t))==null?void 0:r.seat)!=null?n:0)-1]}asked(t,r){var f;let{table:n}=t,[o,i]=[C(t),this.holder(t)],a=i?[this.ghost.asking(n,i)]:this.turns.together(n,o),l=i?a:o.filter(b=>b.awake&&this.turns.inTheMiddle(n)),A=[...new Set(l.flatMap(b=>b.told))],d=({seat:b})=>!a.some(y=>y.seat===b),p=a[0]&&{...a[0],told:A,picks:a[0].picks.filter(d)};p!=null&&p.prompt&&a.length<l.length&&A.push(r.text("screen.turn_of",{name:x(n,p.seat)}));let m=b=>b===(i==null?void 0:i.seat)?r.text("screen.you"):!n.needs.dark&&o.some(y=>y.seat===b)?r.text("screen.here"):"",h=(b,y)=>{for(let k of a)this.moves.make(k,b,y);b==="ready"&&this.turns.handTo()},u=b=>this.session.link.url(b),v=!!(n.wave&&!n.paused&&((f=this.ownSeat(t))!=null&&f.alive));return{table:n,words:r,url:u,inAWave:v,me:p,pending:p&&this.moves.of(p),ownLabel:m,act:h}}};nt.properties={session:{attribute:!1,hasChanged:()=>!0},moves:{attribute:!1},canShare:{type:Boolean}},nt.styles=[[$t,_t,Nt,Dt,Ht,Wn],[Mn,Wt,Yt,Gt,Jt,Do,vo,Gn],[yo,uo,_o,po,Fo,Vo],[hn,gn,so,oo,It],[zt,Bt]];_e("werewolf-player",nt);var Ja=11e3,Po=new WeakMap,le=class s{constructor(e){this.connection=e;this.closings=0;this.silent=!1;this.watchers=new Set;this.answers=()=>new Promise(e=>{if(!this.alive)return e(!1);let t=window.setTimeout(()=>{e(!1),this.setSilent(!0)},4e3),r=n=>{clearTimeout(t),n&&this.setSilent(!1),e(n)};this.connection.sendMessagePromise({type:"ping"}).then(()=>r(!0),()=>r(!1))});e.addEventListener("ready",()=>this.tell()),e.addEventListener("disconnected",()=>{this.closings++,this.silent=!1,clearTimeout(this.giveUp),this.tell()})}static of({connection:e}){var r;let t=(r=Po.get(e))!=null?r:new s(e);return Po.set(e,t),t}get alive(){return this.connection.connected&&!this.silent}watch(e){return this.watchers.size||(this.beat=window.setInterval(this.answers,5e3),document.addEventListener("visibilitychange",this.answers)),this.watchers.add(e),()=>{this.watchers.delete(e),!this.watchers.size&&(clearInterval(this.beat),document.removeEventListener("visibilitychange",this.answers))}}setSilent(e){e!==this.silent&&(this.silent=e,clearTimeout(this.giveUp),e&&(this.giveUp=window.setTimeout(()=>this.connection.reconnect(!0),Ja)),this.tell())}tell(){for(let e of[...this.watchers])e(this.alive)}};function Ve(s,e,t,r){let n=le.of(s),{closings:o}=n,i=!1,a=()=>n.closings===o,l=d=>{i||(d.type==="closed"?r==null||r():t(d))},A=n.alive?s.connection.subscribeMessage(l,{...e,say_closed:!0},{resubscribe:!1}):Promise.reject();return A.catch(()=>i||(r==null?void 0:r())),()=>{i||(i=!0,A.then(d=>a()?d():void 0).catch(()=>{}))}}var Xa=1500,cs=class{constructor(e,t){this.hass=e;this.tv=t;this.name="";this.opened=!1;this.connect=()=>{this.drop(),this.name=String(Math.random());let e={type:"werewolf/screen",name:this.name,tv:this.tv};this.unsubscribe=Ve(this.hass,e,this.received,this.lose)};this.received=e=>{var t,r;this.opened||(this.opened=!0,(t=this.events)==null||t.opened()),(r=this.events)==null||r.received(e)};this.lose=()=>{var e;this.drop(),this.timer=window.setTimeout(this.connect,Xa),(e=this.events)==null||e.lost()};this.pulse=le.of(e)}open(e){this.events=e,this.unwatch=this.pulse.watch(t=>t?this.connect():this.lose()),this.connect()}send(e){if(!this.opened||!this.pulse.alive)return;let t={type:"werewolf/frame",name:this.name,frame:e};this.hass.connection.sendMessagePromise(t).catch(()=>{}),this.pulse.answers()}close(){var e;(e=this.unwatch)==null||e.call(this),this.drop()}url(e){return this.hass.hassUrl(e)}drop(){var e;clearTimeout(this.timer),(e=this.unsubscribe)==null||e.call(this),this.opened=!1}};var Ka=1e4,e1=160,Wo=w`
  .notices p {
    position: fixed;
    z-index: 20;
    padding: var(--space-2) var(--space-3);
    border: 2px solid var(--gold);
    border-radius: var(--radius);
    background: var(--tile);
    color: var(--text);
    font: var(--size-body) / 1.35 var(--body-font);
    word-break: break-word;
  }
  .notices .offline {
    top: calc(4px + var(--tabs-height, 0px) + env(safe-area-inset-top));
    left: 50%;
    padding: var(--space-1) var(--space-3);
    transform: translateX(-50%);
    pointer-events: none;
  }
`,As=class{constructor(e){this.screen=e;this.text="";this.place="";this.dark=!1;this.say=e=>{var A;if(!e&&!this.text)return;let t=Math.min(420,innerWidth-16),{top:r,bottom:n,left:o,right:i}=(A=this.beside)!=null?A:new DOMRect(0,48,innerWidth,0),a=Math.max(8,Math.min((o+i-t)/2,innerWidth-t-8)),l=r>e1?`bottom:${innerHeight-r+8}`:`top:${n+8}`;this.show(e,`width:${t}px;left:${a}px;${l}px`,Ka)};this.tapped=e=>{var r,n;let t=e.composedPath()[0];if(t.matches(".said")){this.show(this.text,`${this.place};opacity:0`,Zt);return}this.say(""),this.beside=(n=(r=t.closest("form"))!=null?r:t.closest("button, label"))==null?void 0:n.getBoundingClientRect()};e.addController(this),e.addEventListener("click",this.tapped,!0),e.addEventListener("input",()=>this.say(""))}hostDisconnected(){this.say("")}render({current:e,view:t,words:r}){return this.dark&&!(t!=null&&t.table.dark)&&(this.text=""),this.dark=!!(t!=null&&t.table.dark),c`<div class="notices ${this.dark?"night":""}" role="alert">
      ${e?"":c`<p class="offline">${r==null?void 0:r.text("screen.reconnecting")}</p>`}
      ${this.text?c`<p class="said" .style=${this.place}>${this.text}</p>`:""}
    </div>`}show(e,t,r){[this.text,this.place]=[e,t],clearTimeout(this.timer),e&&(this.timer=window.setTimeout(()=>this.say(""),r)),this.screen.requestUpdate()}};var ds=class s{constructor(e,t){this.language=e;this.catalogue=t;this.ruleset="";this.text=(e,t={})=>{var o,i,a;let{entries:r}=this.catalogue,n=(i=(o=r[`${e}@${this.ruleset}`])!=null?o:r[e])!=null?i:e;return typeof n!="string"&&(n=(a=n[new Intl.PluralRules(this.language).select(Number(t.count))])!=null?a:n.other),n.replace(/\{(\w+)\}/g,(l,A)=>{var d;return oe(String((d=t[A])!=null?d:""))})};this.role=e=>{var t;return(t=ne(e))!=null?t:this.text(`terms.role.${e}`)};this.about=e=>{var t,r;return(r=(t=xe(e))==null?void 0:t.text)!=null?r:this.text(`terms.about.${e}`)};this.cards=(e,t)=>`${t>1?`${t} \xD7 `:""}${this.role(e)}`;this.join=e=>{var n;let t=oe((n=e[e.length-1])!=null?n:""),r=e.slice(0,-1).map(oe).join(", ");return r?this.text("terms.list",{most:r,last:t}):t}}in(e){return Object.assign(new s(this.language,this.catalogue),{ruleset:e})}};var t1=2e3,ps=class{constructor(e,t,r=""){this.link=e;this.events=t;this.catalogues=r;this.connected=!1;this.current=!1;this.deadline=null;this.wanted=""}open(){this.link.open({opened:()=>{var e,t;this.connected=!0,(t=(e=this.events).opened)==null||t.call(e),this.events.changed()},lost:()=>{var e,t;this.connected=this.current=!1,(t=(e=this.events).lost)==null||t.call(e),this.events.changed()},received:e=>this.receive(e)})}close(){this.link.close(),this.connected=this.current=!1,this.wanted=""}send(e){this.link.send(e)}async speak(e){var n,o;let t=[this.catalogues,ke.gentle?"gentle":""].filter(Boolean).join("&"),r=`/ww/words/${e}.json${t&&`?${t}`}`;if(r!==this.wanted)for(this.wanted=r;this.wanted===r;)try{let i=await fetch(this.link.url(r)),a=new ds(e,await i.json());return this.wanted!==r?void 0:(this.words=a,a.ruleset=(o=(n=this.view)==null?void 0:n.table.ruleset)!=null?o:"",this.events.changed())}catch{await new Promise(i=>setTimeout(i,t1))}}receive(e){var t,r,n;if(e.type!=="pong"){if(e.type==="view"){let o=e.table.seconds_left;e.table.result=(t=e.table.telling)!=null?t:e.table.result,e.table=io(e.table),ke.gentle=!!e.gentle,this.view=e,this.current=!0,yt(e.table.own_cards),this.deadline=o===null?null:performance.now()+o*1e3,this.words&&(this.words.ruleset=e.table.ruleset),this.speak(e.language)}(n=(r=this.events).received)==null||n.call(r,e),this.events.changed()}}};var ot=class{constructor(e,t,r){this.stored=e;this.save=t;this.changed=r;this.waiting=[];this.queue=Promise.resolve();this.refusals=0}get shown(){let e={...this.stored};for(let t of this.waiting)Object.assign(e,t(e));return e}set(e){this.edit(()=>e)}include(e,t,r){this.edit(n=>{let o=n[e].filter(i=>i!==t);return{[e]:r?[...o,t]:o}})}edit(e,t=this.save){this.waiting.push(e),this.changed(),this.queue=this.queue.then(async()=>{let r=await t(e(this.stored));r?this.stored=r:this.refusals++,this.waiting.shift(),this.changed()})}async arrived(){let e=this.refusals;return await this.queue,this.refusals===e}};var s1=1e3,ms=class{constructor(e,t,r){this.hass=e;this.changed=t;this.refused=r;this.current=!1;this.language="";this.working=new Set;this.busy=e=>this.working.has(e);this.run=async(e,t={},r=this.refused)=>!!await this.call(e,t,!1,r);this.get=async(e,t={},r=this.refused)=>{var n;return(n=await this.call(e,t,!0,r))==null?void 0:n.response};this.ask=async(e,t=this.refused)=>{if(!this.current||!await le.of(this.hass).answers()){t("");return}try{return await this.hass.connection.sendMessagePromise(e)}catch(r){t(await this.explain(r),r.translation_key);return}};this.received=e=>{var i;let t=a=>this.get("configure",a),r=a=>this.ask({type:"werewolf/set_options",options:a}),{settings:n,options:o}=(i=this.state)!=null?i:{settings:new ot({...e.settings},t,this.changed),options:new ot(e.options,r,this.changed)};yt(e.own_cards),n.stored={...e.settings},o.stored=e.options,this.state={data:e,settings:n,options:o},this.current=!0,this.changed()}}follow(e){if(e===this.language)return;this.unfollow(),this.language=e;let t=()=>{this.drop(),this.timer=window.setTimeout(()=>this.follow(e),s1),this.changed()};this.stop=Ve(this.hass,{type:"werewolf/desk",language:e},this.received,t)}drop(){this.unfollow(),this.current=!1}async explain(e){let{message:t="",translation_key:r,translation_placeholders:n}=e;if(!r)return t;let i=await this.hass.loadBackendTranslation("exceptions","werewolf").catch(()=>{}),a=`component.werewolf.exceptions.${r}.message`;return(i==null?void 0:i(a,n))||t}unfollow(){var e;clearTimeout(this.timer),(e=this.stop)==null||e.call(this),this.language=""}async call(e,t,r,n){let o={domain:"werewolf",service:e,service_data:t,return_response:r};this.working.add(e),this.changed();let i=await this.ask({type:"call_service",...o},n);return this.working.delete(e),this.changed(),i}};var U=s=>s.target,it=(s,e,t)=>c`<button aria-pressed=${e} @click=${t}>${s}</button>`,at=(s,e,t,r,n="")=>c`<button class="row option" aria-pressed=${t} data-means=${s} @click=${r}>
    ${n}<span class="grow"><b>${s}</b><small>${e}</small></span>
    <b class="count" aria-hidden="true">${t?"\u2713":""}</b>
  </button>`;function z(s,e,t={},r="",n=e){return c`<button class=${r} ?disabled=${s.busy(e)} @click=${()=>s.run(e,t)}>
    ${s.t(n)}
  </button>`}function jo(s,e){let t=async()=>await s.run(e)&&s.say(s.t(`${e}.done`));return c`<button ?disabled=${s.busy(e)} @click=${t}>${s.t(e)}</button>`}function q(s,e,t,r=()=>s.open()){let n=([o,i],a)=>{let l=()=>{s.open(),i()};return c`<button class=${a===t.length-1?"main":""} @click=${l}>${o}</button>`};return c`<p role="alert">${e}</p>
    <div class="buttons">
      <button @click=${r}>${s.words.text("screen.cancel")}</button>${t.map(n)}
    </div>`}var Qe=(s,e,t,r="")=>c`<button class="${r} ${s.opened===e?"asking":""}" @click=${()=>s.open({id:e,render:t})}>
    ${s.t(e)}
  </button>`,J=(s,e)=>Qe(s,e,t=>q(t,t.t(`${e}.sure`),[[t.t(e),()=>t.run(e)]])),hs=(s,e,t,r="")=>s.open({id:`delete ${t}`,render:n=>q(n,`${n.t("delete.sure",{name:t})} ${r}`,[[n.t("delete"),()=>n.run(e,{name:t})]])});function us(s,e,t,r=()=>s.open()){let n=async()=>await s.run(e,t)&&s.say(s.t("saved"));return s.run(e,{...t,replace:!1},(o,i)=>{let a=l=>q(l,`${o} ${l.t("replace.sure")}`,[[l.t("replace"),n]],r);i==="name_exists"?s.open({id:"replace",render:a}):s.say(o||s.t("offline"))})}function Q(s,e,t,r){return c`<form class="row" @submit=${o=>{o.preventDefault(),r(String(new FormData(o.target).get("value")))}}>
    <input class="grow" name="value" aria-label=${s} placeholder=${s} .value=${t} />
    <button>${e}</button>
  </form>`}var De=(s,{qr:e,url:t})=>c`<img class="qr" src=${s.hass.hassUrl(e)} alt=${s.words.text("screen.scan")} />
    <p class="link">${t}</p>`;function gr(s){var t;if(!((t=s.hass.user)!=null&&t.is_admin))return"";let e=async r=>{let n={address:r.trim()||null};await s.ask({type:"werewolf/set_options",options:n})&&s.say(s.t("saved"))};return Q(s.t("address"),s.t("save"),s.data.address,e)}function Fe(s){let{checks:e}=s.data;return e.length?c`<section id="checks">
    <h2>${s.t("checks")}</h2>
    <ul class="checks">
      ${e.map(({key:t,values:r})=>c`<li>${s.t(`check.${t}`,r)}${t==="address"?gr(s):""}</li>`)}
    </ul>
  </section>`:""}var X=(s,e)=>c`<div class="row">
    <h2 class="grow" role="status">${e}</h2>
    <button class="icon" aria-label=${s.t("close")} @click=${()=>s.open()}>×</button>
  </div>`;function gs(s){if(s.table.eyes_closed)return"";let e=async t=>{t.preventDefault();let r=t.target;await s.run("say",{message:new FormData(r).get("message")})&&r.reset()};return c`<details>
    <summary>${s.t("say.title")}</summary>
    <form class="row" @submit=${e}>
      <input class="grow" name="message" aria-label=${s.t("say.title")} placeholder=${s.t("say.example")} />
      <button>${s.t("say")}</button>
    </form>
  </details>`}function No(s,e){let[t,r]=s<60?["second",5*Math.ceil(s/5)]:["minute",Math.round(s/30)/2],n={style:"unit",unit:t,unitDisplay:"long"};return r.toLocaleString(e,n)}function Yo({data:s,settings:e,words:t,t:r}){let n=(o,i)=>{let a=No(s.nights[o].later,t.language),l=o==="quick";return at(r(`night.${o}`),`${r(`night.${o}.about`)} ${r("night.minutes",{time:a})}`,e.shown.quick_night===l,()=>e.set({quick_night:l}),$(i))};return c`<section>
    <h2>${r("which_night")}</h2>
    <div class="roles">${n("called","night")}${n("quick","quick_night")}</div>
  </section>`}function Uo(s){let{nights:e,offers_quick_night:t}=s.data;if(!t)return"";let[r="",n=""]=[e.called,e.quick].map(({later:o})=>No(o,s.words.language));return c`<div class="box">
    <p>${s.t("long_nights",{called:r,quick:n})}</p>
    <div class="buttons">${z(s,"new_game",{quick_night:!0},"","quick_rematch")}</div>
  </div>`}async function fr(s,e){let[t,{run:r}]=[s.data.moves[e],s.data],n=await s.get("move_seat",{name:e});if(!n)return;let o=l=>s.open({id:`move ${e}`,render:A=>e in A.data.moves?A.data.run!==r?r1(A,e):A.data.moves[e]===t?l(A):n1(A,e):""}),i=(l,{device_id:A,name:d})=>{let p=()=>{o(a),l.run("move_seat",{name:e,device_id:A})},m=l.t(E(l.table)?"move_role":"move_sure",{name:e,phone:d});return q(l,m,[[l.t("move_to",{phone:d}),p]],()=>o(a))},a=l=>c`${X(l,l.t("move_of",{name:e}))}
    <p>${l.t("move_how",{code:n.code})}</p>
    ${De(l,n)}
    <div class="buttons">
      ${l.data.phones.filter(A=>!A.player).map(A=>c`<button @click=${()=>o(d=>i(d,A))}>${A.name}</button>`)}
    </div>`;o(a)}var r1=(s,e)=>q(s,s.t("move_lapsed",{name:e}),[[s.t("move_seat"),()=>fr(s,e)]]);function n1(s,e){var r;let t=(r=s.data.phones.find(({player:n})=>n===e))==null?void 0:r.name;return c`<p role="status">✓ ${t?s.t("moved_to",{name:e,phone:t}):s.t("moved",{name:e})}</p>
    <div class="buttons"><button class="main" @click=${()=>s.open()}>${s.t("done")}</button></div>`}function o1(s,e){var d,p;let{data:t,table:r,words:n,t:o}=s,i=Vt(r,e,n);if(r.phase!=="lobby")return i.join(" \xB7 ");if(e.bot)return o("bot");let a=t.phones.find(({player:m})=>m===e.name),l=(d=t.practice)==null?void 0:d[e.seat-1],A=l===null?o("no_answer"):o("answered",{seconds:l!=null?l:0});return[(p=a==null?void 0:a.name)!=null?p:o("browser"),...i,...t.practice?[A]:[]].join(" \xB7 ")}function i1(s,e){let t=r=>{let n=r.table.seats.find(o=>o.name===e);return!n||n.left?"":c`${X(r,r.t("seat_of",{name:e,count:n.seat}))}
      ${r.table.phase==="lobby"?a1(r,n):l1(r,n)}`};s.open({id:`seat ${e}`,render:t})}var Go=(s,{name:e,bot:t,left:r})=>t||r?"":c`<button @click=${()=>fr(s,e)}>${s.t("move_seat")}</button>`;function a1(s,e){var a,l;let{name:t}=e,r=A=>s.run("rename_player",{name:t,new_name:A}),n=A=>A===e.spoken?s.run("say",{message:e.spoken}):s.run("set_spoken_name",{name:t,spoken:A}),{text:o}=s.words,i=(A,d)=>c`<button
      ?disabled=${!s.table.seats[e.seat-1+A]}
      @click=${()=>s.run("reorder_player",{name:t,position:e.seat+A})}
    >${s.t(d)}</button>`;return c`${Q(s.t("name"),s.t("rename"),t,r)}
    <p class="soft">${o("screen.say_name",{name:(a=e.spoken)!=null?a:t})}</p>
    ${Q(o("screen.say_name.field",{name:t}),o("screen.say_name.hear"),(l=e.spoken)!=null?l:"",n)}
    <div class="buttons halves">
      ${i(-1,"up")}${i(1,"down")}${Go(s,e)}${z(s,"remove_player",{name:t})}
    </div>`}function l1(s,e){let{name:t}=e,r=o=>q(o,o.t("remove_player.sure",{name:t}),[[o.t("remove_player"),()=>o.run("remove_player",{name:t})]]),n=c`<button @click=${()=>s.open({id:`remove ${t}`,render:r})}>
    ${s.t("remove_player")}
  </button>`;return c`<div class="buttons">${Go(s,e)}${e.alive&&!e.leaving?n:""}</div>`}function fs(s){let{table:e,t}=s;return c`<ol class="lined">
      ${e.seats.map(r=>{let n=s.opened===`seat ${r.name}`,o=()=>n?s.open():i1(s,r.name),i=c`<button class="icon" aria-expanded=${n} data-means="${r.name}/${n}"
          aria-label=${t("edit",{name:r.name})} @click=${o}>⋯</button>`;return c`<li class="row ${n?"open":""}">
          ${L(s,r)}
          <span class="grow"><bdi>${r.name}</bdi><small>${o1(s,r)}</small></span>
          ${r.left||r.bot&&!r.alive?"":i}
        </li>`})}
    </ol>
    ${e.waiting.length?c`<p class="soft">${t("waiting",{name:s.words.join(e.waiting)})}</p>`:""}`}function c1({open:s,needs:e,scene:t}){return!s||e.hurry==="never"||e.length==="reading"?null:e.hurry==="last_seconds"?"advance.vote":e.asks==="ready"?"advance.ready":e.talk==="free"?e.leads_to_a_vote?"advance.discussion":"advance.floor":t==="react"?"advance.react":"advance"}var ve=(s,e,t={},r="",n=e)=>c`<button class=${r} ?disabled=${s.busy(e)} @click=${()=>s.control(e,t)}>
    ${s.t(n)}
  </button>`,vr=(s,e="")=>ve(s,"resume",{captions:!0},e,"captions");function Zo(s){var d;let{hass:e,table:t,data:r,words:n,t:o}=s,{speakers:i,lights:a,tv:l}=r.options,A=((d=e.user)==null?void 0:d.is_admin)&&!i.length&&!a.length&&!l;return c`<div class="columns one">
    <div>
      <section class="hero">
        <div class="landscape dusk-sky">${$("game")}<h1>${n.text("terms.game")}</h1>${ze([])}</div>
        <p>${o("welcome")}</p>
        <div class="buttons">${z(s,"new_game",{},"main")}</div>
        ${t.seats.length?c`<p>${o("still_seated",{name:n.join(t.seats.map(p=>p.name))})}</p>
                <div class="buttons">${J(s,"clear_table")}</div>`:""}
      </section>
      ${A?c`<section>
              <h2>${o("first_run")}</h2>
              <p>${o("first_run_why")}</p>
              <div class="buttons"><button @click=${()=>s.go("room")}>${o("set_up")}</button></div>
            </section>`:""}
    </div>
  </div>`}function Jo(s,e){let{table:t,view:r,data:n,words:o,session:i,t:a}=s,l=c1(t),A=t.pause_reason==="voice";return c`<div class="columns">
    <div>
      <section>
        <div class="row"><h1 class="grow">${O(t,o)}</h1>${kt(i.deadline)}</div>
        <div class="buttons halves">
          ${ve(s,t.paused?"resume":"pause",{},"main")}
          ${A?vr(s):""}
          ${A?z(s,"sound_check"):""}
          ${ve(s,"repeat")}
          ${t.seconds?ve(s,"extend",{seconds:30}):""}
          ${l?ve(s,"advance",{},"",l):""}
          ${t.draw_offered?J(s,"declare_draw"):""}
          ${t.seats.some(d=>d.alive&&!d.bot)?"":ve(s,"skip_to_end")}
          ${n.options.tv&&!n.tv_screens?z(s,"show_on_tv"):""}
        </div>
        <p>${t.paused?o.text(`terms.pause.${t.pause_reason}`):t.caption}</p>
        <p>${B(t,"done_talking")?Qt(t,o):Se(t,o)}</p>
        <small>${a("announced")}</small>
        ${gs(s)}
      </section>
      ${t.paused?Fe(s):""} ${e.times(s)}
    </div>
    <div>
      <section>
        <h2>${o.text("screen.players",{count:t.seats.length})}</h2>
        ${fs(s)}
        ${r.join&&!t.dark?c`<details><summary>${a("late_guest")}</summary>${De(s,r.join)}</details>`:""}
      </section>
      <div class="buttons">${J(s,"end_game")}</div>
    </div>
  </div>`}function Xo(s){return c`<div class="columns one">
    <section>
      <p role="alert">${s.t("unheard")}</p>
      <h1>${s.table.caption}</h1>
      <div class="buttons">${vr(s,"main")}</div>
    </section>
  </div>`}function Ko(s){var n,o;let{table:e,view:t,words:r}=s;return c`<div class="columns">
    <section class="hero">
      ${Pt((n=e.outcome)!=null?n:"")}<h1>${O(e,r)}</h1>
      ${e.ending?c`<p>${e.caption}</p><div class="buttons">${z(s,"advance",{},"","skip_ending")}</div>`:""}
      ${t.score?Rt(s,t.score):""} ${Uo(s)}
      <ol class="lined">
        ${e.seats.map(i=>c`<li class="row">
            ${L(s,i)}<span class="grow"><bdi>${i.name}</bdi><small>${i.role?r.role(i.role):""}</small></span>
            ${i.won?c`<b>${r.text("screen.won")}</b>`:""}
          </li>`)}
      </ol>
    </section>
    ${t.recap&&((o=e.ending)==null?void 0:o.unmasked)!==!1?Te(s,t.recap):""}
  </div>`}var A1=s=>q(s,s.t("put_away.sure"),[[s.t("keep_seats"),()=>s.run("end_game")],[s.t("clear_table"),()=>s.run("clear_table")]]),ei=s=>c`<footer>
    <div class="buttons">
      ${Qe(s,"put_away",A1)}${z(s,"new_game",{},s.view.score?"":"main","rematch")}
      ${s.view.score?z(s,"next_round",{},"main"):""}
    </div>
  </footer>`,ti=s=>c`<footer>
    <div class="buttons">
      ${s.table.pause_reason==="voice"?vr(s):""}${ve(s,"resume",{},"main")}
    </div>
  </footer>`;function si(s,e,t){var A;let{name:r}=e,{t:n}=s,o=async(d,p,m)=>{await s.run(d,{name:r,...p},m)&&t()},i=d=>p=>q(p,n("records.merge.sure",{name:r,other:d}),[[n("records.merge"),()=>o("rename_person",{new_name:d,merge:!0})]]),a=d=>o("rename_person",{new_name:d},(p,m)=>{m==="record_exists"?s.open({id:"merge",render:i(d)}):s.say(p||n("offline"))}),l=d=>q(d,n("forget_person.sure",{name:r}),[[n("forget_person"),()=>o("forget_person",{})]]);return c`<section>${Tt(s,e)}</section>
    <section>
      ${N(r,Q(n("name"),n("rename"),r,a))}
      <p class="soft">${n("records.rename_why")}</p>
      ${(A=s.hass.user)!=null&&A.is_admin?c`<div class="buttons">${Qe(s,"forget_person",l)}</div>`:""}
    </section>`}function ri(s,e,t){let r=async n=>{await s.run("new_season",{name:n})&&(s.open(),t())};return Qe(s,"new_season",n=>c`${X(n,n.t("new_season"))}
      <p>${n.t("new_season.why",{name:e})}</p>
      ${Q(n.t("new_season.name"),n.t("new_season.start"),"",r)}`)}function ni(s){let e=async()=>{let t=await s.get("export_history");if(!t)return;let r=document.createElement("a");r.href=URL.createObjectURL(new Blob([t.csv],{type:"text/csv;charset=utf-8"})),r.download="werewolf.csv",r.click()};return c`<button ?disabled=${s.busy("export_history")} @click=${e}>${s.t("export_history")}</button>`}var d1={year:"numeric",month:"short",day:"numeric",hour:"numeric",minute:"2-digit"},oi=10,vs=class{constructor(e){this.changed=e;this.opened={};this.stretch={};this.loadedFor=""}render(e){let{data:t,words:r,t:n}=e,o=JSON.stringify([t.run,t.history_changes,r.language,this.stretch]);if(e.current?o!==this.loadedFor&&this.load(e,o):this.loadedFor="",!this.page)return"";let i=this.page.people.find(({name:l})=>l===this.opened.person),{game:a}=this.opened;if(i||a){let l=i?si(e,i,()=>this.open({})):a&&this.game(e,a);return c`<div class="columns one"><div>
        <div class="buttons"><button @click=${()=>this.open({})}>← ${n("records.back")}</button></div>
        ${l}
      </div></div>`}return!t.games&&!this.page.people.length&&this.page.seasons.length===1?c`<div class="columns one"><section><p>${n("no_games")}</p></section></div>`:c`<div class="columns">
      <div>${this.people(e,this.page)}</div>
      <div>${this.games(e,this.page.games)}</div>
    </div>`}close(){[this.loadedFor,this.opened]=["",{}]}people(e,t){var u;let{words:r,t:n}=e,{people:o,least:i,seasons:a}=t,[l="",...A]=[...a].reverse(),d=[[r.text("screen.records.tonight"),{tonight:!0}],[l,{}],[r.text("screen.records.all_time"),{season:"all"}],...A.map(v=>[v,{season:v}])],p=v=>{var f,b;this.stretch=(b=(f=d[Number(U(v).value)])==null?void 0:f[1])!=null?b:{},this.changed()},m=([v,f],b)=>c`<option value=${b} .selected=${JSON.stringify(f)===JSON.stringify(this.stretch)}>${v}</option>`,h={rows:o,least:i,by_rating:!this.stretch.tonight};return c`<section>
        <h2>${r.text("screen.records")}</h2>
        <p><select aria-label=${n("records.stretch")} @change=${p}>${d.map(m)}</select></p>
        ${t.podium?Mt(e,t.podium):""}
        ${o.length?Ct(e,h,({name:v})=>this.open({person:v})):c`<p>${n("records.nobody")}</p>`}
        ${o.length&&h.by_rating?c`<p class="soft footnote">${n("records.rating_why")}</p>`:""}
      </section>
      <div class="buttons">
        ${ri(e,l,()=>this.showSeason(l))}${ni(e)}
        ${(u=e.hass.user)!=null&&u.is_admin?J(e,"clear_history"):""}
      </div>`}games(e,t){let{words:r,t:n}=e,o=a=>c`<li><button class="row option" @click=${()=>this.openGame(e,a)}>
        ${$(a.outcome)}
        <span class="grow"><b>${ai(e,a)}</b><small>${ii(e,a)} · ${r.join(a.winners)}</small></span>
      </button></li>`,i=t.slice(oi);return c`<section>
      <h2>${n("games")}</h2>
      <ol class="stack">${t.slice(0,oi).map(o)}</ol>
      ${i.length?c`<details><summary>${n("records.older",{count:i.length})}</summary><ol class="stack">${i.map(o)}</ol></details>`:""}
    </section>`}game(e,t){var i;let{words:r,t:n}=e,o=([a,l])=>c`<li class="row">
        ${$(l)}<span class="grow"><bdi>${a}</bdi><small>${r.role(l)}</small></span>
        ${t.winners.includes(a)?c`<b>${r.text("screen.won")}</b>`:""}
      </li>`;return c`<section>
        <h2>${ai(e,t)}</h2>
        <p class="soft">${ii(e,t)}</p>
        <ul class="lined">${Object.entries(t.roles).map(o)}</ul>
      </section>
      ${(i=this.story)!=null&&i.rounds.length?Te(e,this.story):this.story?c`<p>${n("records.no_story")}</p>`:""}`}open(e){[this.opened,this.story]=[e,void 0],this.changed()}showSeason(e){this.stretch={season:e},this.changed()}async openGame(e,t){this.open({game:t});let r={type:"werewolf/story",number:t.number,language:e.words.language},n=await e.ask(r);this.opened.game===t&&(this.story=n),this.changed()}async load(e,t){this.loadedFor=t;let r={type:"werewolf/records",language:e.words.language,...this.stretch},n=await e.ask(r,(o,i)=>{i==="unknown_season"?this.stretch={}:e.say(o||e.t("offline"))});this.loadedFor===t&&(this.page=n!=null?n:this.page),this.changed()}},ii=({words:s},{ended:e})=>new Date(e).toLocaleString(s.language,d1),ai=({words:s},{outcome:e,ruleset:t})=>s.in(t).text(`terms.outcome.${e}`);var br=({table:s,words:e})=>c`<ul class="deck">
    ${ye(s.roles).map(([t,r])=>c`<li>${$(t)}${e.cards(t,r)}</li>`)}
  </ul>`;function li({data:s,settings:e,t}){let r=a=>Object.keys(a).find(l=>a[l]),n=r(s.presets),o=n?t(`preset.${n}`):r(s.saved_deals),i=e.stored.quick_night&&n!=="quick_classic"&&t("night.quick");return[t(`ruleset.${s.settings.ruleset}`),o,i].filter(Boolean).join(" \xB7 ")}function ci(s){let{data:e,settings:t,t:r}=s;if(!e.offered_game)return;let{ruleset:n,preset:o}=e.offered_game,i=r(`ruleset.${n}`),a=()=>t.edit(()=>({}),()=>s.get("use_preset",{preset:o}));return{why:`${r("offered",{name:i})} ${r(`ruleset.${n}.about`)}`,button:c`<button class="main" @click=${a}>${r("play_offered",{name:i})}</button>`}}function Ai(s){let{data:e,settings:t,t:r}=s,n=a=>()=>t.edit(()=>({}),()=>s.get("use_preset",{preset:a})),o=a=>at(r(`ruleset.${a}`),r(`ruleset.${a}.about`),a===t.shown.ruleset,()=>t.set({ruleset:a}),$(a)),i=([a,l])=>{var A;return at(r(`preset.${a}`),`${r(`preset.${a}.about`)} ${r("preset.minutes",{count:(A=e.preset_minutes[a])!=null?A:0})}`,l,n(a))};return c`<section>
      <h2>${r("step.game")}</h2>
      <div class="roles">${Object.keys($e).map(o)}</div>
    </section>
    ${Yo(s)}
    <section>
      <h2>${r("presets")}</h2>
      <div class="roles">${Object.entries(e.presets).map(i)}</div>
      <div class="buttons">
        ${Object.entries(e.saved_deals).map(([a,l])=>it(a,l,n(a)))}
      </div>
      ${br(s)}
      <small>${r("preset.follows")}</small>
      ${p1(s)}
    </section>`}function p1(s){let e=s.data.skips_teaching;if(e===null)return"";let t=()=>s.run("skip_teaching",{skip:!e});return c`<div class="buttons">${it(s.t("skip_teaching"),e,t)}</div>`}function m1(s){var r,n,o,i;let{text:e="",emblem:t=(r=Ds[0])!=null?r:""}=(n=xe(s))!=null?n:{};return{name:(o=ne(s))!=null?o:"",text:e,emblem:t,side:(i=s.split(":")[0])!=null?i:""}}function bs(s,e="",t=m1(e)){let r=n=>{var p,m;let{data:o,words:i,t:a}=n,l=async h=>{h.preventDefault();let u={...t};new FormData(h.target).forEach((b,y)=>{u[y]=String(b)}),await(e?n.run("save_card",u):us(n,"save_card",u,()=>bs(n,e,u)))&&n.open()},A=Object.entries((m=(p=$e[o.settings.ruleset])==null?void 0:p.own_sides)!=null?m:{}),d=()=>hs(n,"delete_card",t.name,a("delete.card"));return c`${X(n,e?t.name:a("new_card"))}
      <form class="card-form" @submit=${l}>
        ${e?"":c`<label>${a("card_name",{most:o.limits.name})}<input name="name" autocomplete="off" .value=${t.name} /></label>`}
        <label>${a("card_text",{most:o.limits.card_text})}<textarea name="text" rows="3" .value=${t.text}></textarea></label>
        <div class="emblems">
          ${Ds.map((h,u)=>c`<label>
              <input type="radio" name="emblem" value=${h} aria-label=${a("card_emblem",{count:u+1})}
                ?checked=${h===t.emblem} />${$(h)}
            </label>`)}
        </div>
        <label class="row">
          <span class="grow">${a("card_side")}</span>
          <select name="side">
            ${A.map(([h,u])=>c`<option value=${h} ?selected=${h===t.side}>${i.text(`terms.side.${u}`)}</option>`)}
          </select>
        </label>
        <div class="buttons">
          ${e?c`<button type="button" @click=${d}>${a("delete")}</button>`:""}
          <button class="main">${a("save")}</button>
        </div>
      </form>`};s.open({id:`card ${e}`,render:r})}var h1={least:1,most:1},wr=({data:s},e)=>{var t;return(t=$e[s.settings.ruleset])==null?void 0:t.roles[e]};function di({settings:s},e,t){s.edit(({roles:r})=>({roles:[...r.filter(n=>n!==e),...Array(t).fill(e)]}))}function pi(s,e,t=""){var h;let{settings:r,words:n,t:o}=s,{least:i,most:a}=(h=wr(s,e))!=null?h:h1,l=r.shown.roles.filter(u=>u===e).length,A=(u,v,f,b)=>c`<button class="icon" aria-label=${o(u,{role:n.role(e)})} ?disabled=${!b}
      @click=${()=>di(s,e,f)}>${v}</button>`,d=c`<div class="stepper">
    ${A("more_of","+",Math.max(i,l+1),l<a)}
    ${A("fewer_of","\u2212",l>i?l-1:0,l>0)}
  </div>`,p=s.data.obstacles[e],m=l&&r.stored.roles.includes(e);return c`<div class="role">
    <button class="row grow" data-means=${e} aria-pressed=${l>0} @click=${()=>di(s,e,l?0:i)}>
      ${$(e)}
      <span class="grow"><b>${n.role(e)}</b>
        ${p?c`<small class="wrong">${p}</small>`:c`<small>${ne(e)?n.about(e):o(`adds.${e}`)}</small>`}</span>
      <b class="count">${m?l>1?`${l}\xD7`:"\u2713":""}</b>
    </button>
    ${a>i?d:t}
  </div>`}function u1(s,e){let t=r=>{var n;return(n=wr(s,r))==null?void 0:n.side};return[...new Set(e.map(t))].map(r=>c`<h3>${s.words.text(`terms.side.${r}`)}</h3>
      <div class="roles">${e.filter(n=>t(n)===r).map(n=>pi(s,n))}</div>`)}function g1(s){let{data:e,words:t,t:r}=s,n=o=>c`<button class="icon" aria-label=${r("edit",{name:t.role(o)})} @click=${()=>bs(s,o)}>⋯</button>`;return c`<details>
    <summary>${r("own_cards")}</summary>
    <small>${r("own_cards_why")}</small>
    <div class="buttons"><button @click=${()=>bs(s)}>${r("new_card")}</button></div>
    <div class="roles">${e.own_cards.map(({id:o})=>pi(s,o,n(o)))}</div>
  </details>`}function mi(s){let{data:e,settings:t,words:r,t:n}=s,o=ye(t.stored.roles).map(([a,l])=>r.cards(a,l)),i=a=>{let l=e.specials.filter(A=>{var d;return((d=wr(s,A))==null?void 0:d.level)===a});return l.length?c`<details ?open=${a===1}><summary>${n(`level.${a}`)}</summary>${u1(s,l)}</details>`:""};return c`<details class="picker">
    <summary>${n("roles",{roles:r.join(o)||n("none")})}</summary>
    ${[1,2,3].map(i)} ${g1(s)}
  </details>`}function f1({data:s,settings:e,t}){let r=e.shown.werewolves||s.default_wolves,n=o=>e.set({werewolves:o===s.default_wolves?0:o});return c`<div class="row">
    ${$(s.settings.ruleset)}
    <span class="grow">${t("wolves")}<small>${t("usual",{count:s.default_wolves})}</small></span>
    <button class="icon" aria-label=${t("fewer")} ?disabled=${r<=1} @click=${()=>n(r-1)}>−</button>
    <b>${r}</b>
    <button class="icon" aria-label=${t("more")} ?disabled=${r>=s.limits.wolves} @click=${()=>n(r+1)}>+</button>
  </div>`}function v1(s){let{data:e,settings:t,t:r}=s,n=async o=>{await t.arrived()&&await us(s,"save_deal",{name:o})&&s.say(r("saved"))};return c`<details>
    <summary>${r("saved_deals")}</summary>
    ${Q(r("deal_name"),r("save"),"",n)}
    ${Object.keys(e.saved_deals).map(o=>c`<div class="row">
        <bdi class="grow">${o}</bdi>
        <button data-means=${o} @click=${()=>hs(s,"delete_deal",o)}>${r("delete")}</button>
      </div>`)}
  </details>`}function b1({data:s,t:e}){let{first:t,later:r,long:n}=s.night;return c`<p>${e("night_length",{first:xt(t),later:xt(r)})}</p>
    ${n?c`<ul class="checks"><li role="status">${e("long_night")}</li></ul>`:""}`}function hi(s,e,t){let{t:r}=s;return c`<section>
    <h2>${r("deal")}</h2>
    ${f1(s)} ${mi(s)} ${v1(s)}
    <h3>${r("balance")}</h3>
    ${t.render(s)} ${e.render(s)} ${b1(s)} ${br(s)}
  </section>`}var ws=class{constructor(e){this.changed=e;this.lost=()=>{this.deal=void 0};this.received=e=>{this.estimate=e,this.changed()}}close(){var e;(e=this.stop)==null||e.call(this),this.deal=this.stop=this.estimate=void 0}render(e){var b,y;let{data:t,table:r,words:n,t:o}=e,i=t.problem?"":JSON.stringify([t.settings,r.seats.length,t.history_changes]);if(e.current?i!==this.deal&&(this.close(),this.deal=i,i&&(this.stop=Ve(e.hass,{type:"werewolf/balance"},this.received,this.lost))):this.deal=void 0,!this.estimate)return c`<p class="meter soft">${(b=t.problem)!=null?b:o("simulating")}</p>`;let{verdict:a,chances:l,ranges:A,minutes:d,games:p,alone:m,learned_from:h}=this.estimate,u=([k=0,_=0]=[])=>o("range",{least:k,most:_}),v=o(`verdict.${a}`),f=5*Math.round(20*((y=l[m!=null?m:""])!=null?y:0));return c`<div class="meter">
      <h3 role="status">${m?o("verdict.alone",{role:n.role(m),count:f,verdict:v}):v}</h3>
      ${Object.entries(l).filter(([,k])=>k>=.02).map(([k,_])=>c`<div class="row">
            <span class="grow">
              ${n.text(`terms.outcome.${k}`)}
              <span class="bar" .style=${`width:${_*100}%`}></span>
            </span>
            <b>${u(A[k])}</b>
          </div>`)}
      <p>${o("minutes",{count:d})}<small>${o("estimate",{count:p})} ${h?o("estimate.learned",{count:h}):""}</small></p>
    </div>`}};var w1=({werewolves:s,roles:e})=>({werewolves:s,roles:e}),$1=(s,e)=>s.werewolves===e.werewolves&&String([...s.roles].sort())===String([...e.roles].sort()),$s=class{constructor(){this.refusal=""}close(){[this.made,this.refusal]=[void 0,""]}render(e){let{settings:t,t:r}=e,n=e.busy("suggest_deal")||e.busy("surprise_deal"),o=A=>c`<button ?disabled=${n} aria-busy=${e.busy(A)} @click=${()=>this.ask(e,A)}>${r(A)}</button>`,i=this.made&&$1(this.made.after,t.shown)?this.made:void 0,a=i?this.changes(e,i.before,i.after):[],l=a.length?r("suggested",{changes:a.join(", ")}):r("suggested.same");return c`<div class="buttons halves">
        ${o("suggest_deal")}${o("surprise_deal")}
        <button ?disabled=${n||!a.length} @click=${()=>i&&t.set(i.before)}>${r("undo")}</button>
      </div>
      <p class="outcome" role="status">${n?r("suggesting"):i?l:this.refusal}</p>`}changes({data:e,words:t,t:r},n,o){let[i,a]=[n.werewolves||e.default_wolves,o.werewolves||e.default_wolves],l=(A,d,p)=>[...new Set(A.roles)].filter(m=>!d.roles.includes(m)).map(m=>r(p,{role:t.role(m)}));return[...i===a?[]:[`${r("wolves")} ${i} \u2192 ${a}`],...l(o,n,"suggested.added"),...l(n,o,"suggested.dropped")]}async ask(e,t){this.close(),await e.settings.arrived();let r=w1(e.settings.stored),n=await e.get(t,{},o=>{this.refusal=o||e.t("offline")});this.made=n&&{before:r,after:n},e.redraw()}};var ui=5,$r=["who","game","deal"];async function y1(s,e){if(navigator.share)return navigator.share({url:s}).catch(()=>{});let t=Object.assign(document.createElement("textarea"),{value:s});e.after(t),t.select(),document.execCommand("copy"),t.remove(),e.focus()}function x1(s){let{view:e,table:t,data:r,t:n}=s,{join:o}=e;if(!o)return"";let i=async a=>{await y1(o.url,a.currentTarget),navigator.share||s.say(n("copied"))};return c`<section>
    <h2>${n("guests")}</h2>
    ${De(s,o)} ${k1(s)}
  </section>
  ${_1(s)}
  <section>
    <div class="buttons halves">
      <button @click=${i}>${n("share")}</button>
      ${z(s,"lock_lobby",{locked:!t.locked},"",t.locked?"unlock":"lock_lobby")}
      ${r.options.tv?z(s,"show_on_tv"):""}
    </div>
    <a href=${r.tv_url} target="_blank" rel="noreferrer">${n("open_tv")}</a>
    ${gs(s)}
  </section>`}function k1(s){var a,l;let{hass:e,view:t,session:r,t:n}=s;if(t.me)return"";let o=A=>r.send({type:"join",name:A,language:G("language")}),i=(l=(a=e.user)==null?void 0:a.name.split(" ")[0])!=null?l:"";return Q(s.words.text("screen.your_name"),n("play_here"),i,o)}function _1(s){let{table:e,data:t,settings:r,words:n,t:o}=s,i=e.seats.length,a=t.phones.filter(p=>!p.player),l=t.suggested_call,A={players:Math.max(ui,i+1)},d=i+1<ui?"fill_with_bots":"add_bot";return c`<section>
    <h2>${n.text("screen.players",{count:i})}</h2>
    <div class="buttons halves">
      ${i<t.limits.most?z(s,"fill_with_bots",A,"",d):""}
      ${a.length?jo(s,"invite"):""}
    </div>
    <div class="buttons">
      ${a.map(({name:p,device_id:m,suggested_name:h})=>c`<button @click=${()=>s.run("add_player",{name:h,device_id:m})}>+ ${p}</button>`)}
    </div>
    ${fs(s)}
    <div class="buttons halves">
      ${e.seats.some(p=>!p.bot)?z(s,"practice_call"):""}
      ${i?J(s,"clear_table"):""}
      ${l&&l!==r.shown.call_seconds?c`<button @click=${()=>r.set({call_seconds:l})}>${o("use_call",{count:l})}</button>`:""}
    </div>
  </section>`}function S1({data:s,t:e}){let t=r=>{var n;return(n=r.target.getRootNode().getElementById("checks"))==null?void 0:n.scrollIntoView()};return s.checks.length?c`<button @click=${t}>${e("checks")} (${s.checks.length})</button>`:""}var gi=({table:s})=>s.seats.filter(e=>e.present===!1).map(e=>e.name),ys=class{constructor(e,t){this.changed=e;this.rules=t;this.step="who";this.suggestion=new $s;this.meter=new ws(e)}close(){this.meter.close(),this.suggestion.close()}render(e){let{t}=e;this.step!=="deal"&&this.close();let r=$r[$r.indexOf(this.step)+1],n=o=>c`<li><button aria-current=${o===this.step?"step":"false"}
        @click=${()=>this.go(o)}>${t(`step.${o}`)}</button></li>`;return c`<ol class="steps">${$r.map(n)}</ol>
      <div class="columns">${this.content(e)}</div>
      <div class="columns one">
        <div>
          ${r?c`<div class="buttons"><button @click=${()=>this.go(r)}>${t("next_step",{name:t(`step.${r}`)})}</button></div>`:""}
          ${Fe(e)}
          <div class="buttons">${z(e,"end_game",{},"quiet","close_lobby")}</div>
        </div>
      </div>`}content(e){return this.step==="who"?x1(e):this.step==="game"?Ai(e):c`${hi(e,this.meter,this.suggestion)}${this.rules.render(e)}`}go(e){this.step=e,this.changed()}startBar(e){var o;let t=ci(e);if(t)return c`<footer><p role="status">${t.why}</p><div class="buttons">${t.button}</div></footer>`;let r=(o=this.rules.problem(e))!=null?o:e.data.problem,n=()=>e.open({id:"absent",render:i=>this.askAboutTheAbsent(i)});return c`<footer>
      <p role="status">${r!=null?r:`${e.words.text("screen.players",{count:e.table.seats.length})} \xB7 ${li(e)}`}</p>
      <div class="buttons">
        ${S1(e)}
        <button class="main" ?disabled=${!!r||e.busy("start_game")}
          @click=${()=>gi(e).length?n():this.deal(e)}>${e.t("start_game")}</button>
      </div>
    </footer>`}askAboutTheAbsent(e){let t=gi(e);if(!t.length)return"";let r=()=>Promise.all(t.map(n=>e.run("remove_player",{name:n})));return q(e,e.t("absent",{name:e.words.join(t)}),[[e.t("absent.deal"),()=>this.deal(e)],[e.t("absent.remove"),r]])}async deal(e){this.rules.store(e),!this.rules.problem(e)&&await e.settings.arrived()&&await e.run("start_game")}};function yr({user:s}){let e=G("panel-token");return e&&(F(`panel-token-${s==null?void 0:s.id}`,e),F("panel-token",null)),G(`panel-token-${s==null?void 0:s.id}`)}var xs=({user:s},e)=>F(`panel-token-${s==null?void 0:s.id}`,e),xr=(s,e)=>!!e.me&&!yr(s),fi=({user:s},e)=>{var t;return F(`not-me-${s==null?void 0:s.id}`,x(e.table,(t=e.me)==null?void 0:t.seat))};function kr(s,e){var r,n;G(`not-me-${(r=s.user)==null?void 0:r.id}`)===x(e.table,(n=e.me)==null?void 0:n.seat)&&xr(s,e)&&(e.me=e.also=void 0)}var vi=w`
  h2 {
    margin-bottom: var(--space-2);
  }
  h3 {
    margin: var(--space-3) 0 var(--space-2);
  }
  p {
    margin: var(--space-2) 0;
  }
  a {
    color: inherit;
  }
  small {
    display: block;
    color: var(--soft);
    font-size: var(--size-small);
    font-weight: 400;
  }
  input,
  textarea,
  select {
    min-width: 0;
  }
  input[type="checkbox"] {
    flex: none;
    width: 22px;
    min-height: 22px;
    margin: 0;
  }
  input[type="number"] {
    width: 5.5em;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    margin: var(--space-2) 0;
  }
  .buttons > * {
    flex: 1 1 auto;
  }
  .buttons.halves > * {
    flex-basis: 8em;
  }
  .row {
    --face: 40px;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: var(--finger);
  }
  form.row,
  label.row {
    flex-wrap: wrap;
    margin: var(--space-1) 0;
  }
  .row > .emblem,
  .emblems .emblem {
    color: var(--gold);
    font-size: 32px;
  }
  .grow {
    flex: 1;
    min-width: 0;
    text-align: left;
  }
  form.row > .grow,
  label.row > .grow {
    flex-basis: 6em;
  }
  .lined > li {
    padding: var(--space-1) 0;
    border-top: 1px solid var(--line);
  }
  .lined details,
  section > details:first-child {
    border: 0;
  }
  .lined > .open {
    box-shadow:
      -8px 0 0 var(--tile),
      -11px 0 0 var(--gold);
  }
  .icon {
    flex: none;
    width: var(--finger);
    padding: 0;
  }
  .qr {
    display: block;
    width: 180px;
    height: 180px;
    margin: var(--space-2) auto;
    border-radius: var(--radius);
  }
  .link {
    font-size: var(--size-small);
    font-weight: 600;
    text-align: center;
    word-break: break-all;
  }
  .roles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 280px), 1fr));
    gap: var(--space-2);
  }
  .role {
    display: flex;
    gap: var(--space-1);
    min-width: 0;
  }
  .count {
    white-space: nowrap;
    flex: none;
    width: 1.4em;
    color: var(--gold);
  }
  .stepper {
    display: grid;
    gap: var(--space-1);
  }
  .deck {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    margin: var(--space-2) 0;
    font-size: var(--size-small);
  }
  .deck li {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    background: var(--back);
  }
  .deck .emblem {
    color: var(--gold);
    font-size: var(--size-large);
  }
  .card-form > label:not(.row) > * {
    display: block;
    width: 100%;
    margin-bottom: var(--space-2);
  }
  .emblems {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
  }
  .emblems label {
    display: flex;
    align-items: center;
  }
  .bar {
    display: block;
    height: 8px;
    border-radius: 4px;
    background: var(--gold);
  }
  .meter {
    min-height: 130px;
  }
  .meter .row {
    min-height: 38px;
  }
  /* It lists what is picked, and must not move the list below as that grows. */
  .picker[open] > summary {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .outcome {
    min-height: 2.8em;
    margin: 0;
  }
  [aria-busy="true"]:disabled {
    cursor: progress;
  }
  .wrong {
    color: var(--danger);
    font-weight: 700;
  }
  [aria-invalid="true"] {
    border: 2px solid var(--danger);
  }
  .asking {
    visibility: hidden;
  }
  .checks li {
    margin: var(--space-2) 0;
    padding-left: var(--space-2);
    border-left: 3px solid var(--danger);
  }
`;async function bi(s){let e=await s.ask({type:"lovelace/config",url_path:"werewolf-tv"}),t=await s.ask({type:"lovelace/dashboards/list"});if(!e||!t)return;let r=1;for(;t.some(({url_path:a})=>a===`werewolf-${r}`);)r++;let n=`werewolf-${r}`,o=`${s.table.village}${r>1?` ${r}`:""}`;if(!await s.ask({type:"lovelace/dashboards/create",url_path:n,title:o,icon:"mdi:paw"}))return;let i={views:e.views.slice(1)};await s.ask({type:"lovelace/config/save",url_path:n,config:i})!==void 0&&s.say(s.t("copy_dashboard.done"))}var E1="media-source://media_source",C1={village:"{village}",who:"{who}"},wi,ks=class{constructor(){this.moment=(wi=Qs[0])!=null?wi:"";this.draft="";this.heard="";this.audio=new Audio}close(){this.audio.pause()}render(e,t){var a;let{table:r,options:n,t:o}=e,i=async l=>{n.set({village:l.trim()||null}),await n.arrived()&&e.say(o("saved"))};return c`<section>
      <h2>${o("teller")}</h2>
      <h3>${o("teller.village")}</h3>
      ${Q(o("teller.village"),o("save"),r.village,i)}
      ${_r(o("teller.tone"),n.shown.tone,rn.map(l=>[l,o(`tone.${l}`)]),l=>n.set({tone:l}))}
      <p class="soft">${o("teller.gentle")}</p>
      <details><summary>${o("teller.wordings")}</summary>${this.wordings(e)}</details>
      <details><summary>${o("teller.sounds")}</summary>${sn.map(l=>this.sound(e,l))}</details>
      <details>
        <summary>${o("teller.tales")}</summary>
        <p class="soft">${o("teller.tales_how")}</p>
        ${_r(o("teller.tales"),(a=n.shown.tales)!=null?a:"",[["",o("none")],...t.map(({id:l,name:A})=>[l,A])],l=>n.set({tales:l||null}))}
      </details>
    </section>`}wordings(e){var A,d;let{t}=e,{wordings:r,language:n}=e.data.options,o=(p,m)=>this.ask(e,{type:"werewolf/wording",moment:this.moment,text:m,do:p}),i=async()=>{await o("keep",this.draft)&&(this.draft=""),e.redraw()},a=p=>{[this.moment,this.heard]=[p,""],e.redraw()},l=p=>{this.draft=U(p).value};return c`<p class="soft">${t("teller.wordings_how",C1)}</p>
      ${_r(t("teller.moment"),this.moment,Qs.map(p=>[p,t(`moment.${p}`)]),a)}
      <div class="row">
        <input class="grow" aria-label=${t("teller.text")} placeholder=${t("teller.text")} .value=${V(this.draft)} @input=${l} />
      </div>
      <div class="buttons halves">
        <button @click=${()=>o("preview",this.draft)}>${t("teller.preview")}</button>
        <button @click=${i}>${t("teller.add")}</button>
      </div>
      <p role="status"><i>${this.heard}</i></p>
      ${((d=(A=r[n])==null?void 0:A[this.moment])!=null?d:[]).map(p=>c`<div class="row">
          <bdi class="grow">${p}</bdi>
          <button data-means=${p} @click=${()=>o("delete",p)}>${t("delete")}</button>
        </div>`)}`}sound(e,t){var i;let{t:r}=e,n=(i=e.data.options.sounds[t])!=null?i:"",o=r(`moment.${t}`);return c`<div class="row">
      <span class="grow">${o}<small>${n.split("/").pop()||r("teller.built_in")}</small></span>
      <button class="icon" aria-label="${r("teller.preview")}: ${o}" @click=${()=>this.play(e,t,"preview",n)}>▶</button>
      <button aria-label="${r("teller.choose")}: ${o}" @click=${()=>this.browse(e,t,E1)}>${r("teller.choose")}</button>
    </div>`}play(e,t,r,n){return this.ask(e,{type:"werewolf/sound",moment:t,media_id:n,do:r})}async browse(e,t,r){var l;let n=await e.ask({type:"media_source/browse_media",media_content_id:r}),o=((l=n==null?void 0:n.children)!=null?l:[]).filter(A=>A.can_expand||A.media_content_type.startsWith("audio")),i=async(A,d)=>await this.play(e,t,A,d)&&e.open(),a=({title:A,media_content_id:d,can_expand:p},{t:m})=>c`<div class="row">
        <button class="grow" @click=${()=>p?this.browse(e,t,d):i("keep",d)}>
          ${A}${p?" \u203A":""}
        </button>
        ${p?"":c`<button class="icon" aria-label="${m("teller.preview")}: ${A}" @click=${()=>this.play(e,t,"preview",d)}>▶</button>`}
      </div>`;e.open({id:r,render:A=>c`${X(A,A.t(`moment.${t}`))}
        <div class="row"><button class="grow" @click=${()=>i("delete","")}>${A.t("teller.built_in")}</button></div>
        ${o.length?o.map(d=>a(d,A)):c`<p>${A.t("teller.no_media")}</p>`}`})}async ask(e,t){var n;let r=await e.ask(t);return this.heard=(n=r==null?void 0:r.text)!=null?n:"",r!=null&&r.path&&(this.audio.src=e.hass.hassUrl(r.path),this.audio.play().catch(()=>{})),e.redraw(),!!r}},_r=(s,e,t,r)=>c`<label class="row">
    <b>${s}</b>
    <select class="grow" @change=${n=>r(U(n).value)}>
      ${t.map(([n,o])=>c`<option value=${n} .selected=${V(n===e)}>${o}</option>`)}
    </select>
  </label>`;var _s=class{constructor(e){this.changed=e;this.asked=!1;this.storyteller=new ks}close(){this.asked=!1,this.storyteller.close(),this.check=void 0}render(e){var A;let{hass:t,data:r,words:n,session:o,t:i}=e,a=(A=t.user)==null?void 0:A.is_admin;e.current?a&&!this.asked&&this.load(e):this.asked=!1;let l=d=>{F("language",d),o.send({type:"language",language:d})};return c`<div class="columns">
      <div>
        <section>
          <h2>${i("tab.room")}</h2>
          ${a?this.pickers(e):c`<p>${i("admins_only")}</p>`}
        </section>
        ${this.devices?this.storyteller.render(e,this.devices.tales):""}
      </div>
      <div>
        <section>
          <h2>${i("try")}</h2>
          <div class="buttons halves">
            <button ?disabled=${e.busy("sound_check")} @click=${()=>this.tryOut(e)}>${i("sound_check")}</button>
            ${r.options.tv?z(e,"show_on_tv"):""}
          </div>
          <div role="status">${this.outcome(e)}</div>
          <h3>${i("tv_page")}</h3>
          <p><a class="link" href=${r.tv_url} target="_blank" rel="noreferrer">${r.tv_url}</a></p>
          <div class="buttons">${J(e,"renew_tv_code")}
            ${a?c`<button @click=${()=>bi(e)}>${i("copy_dashboard")}</button>`:""}
          </div>
          <label class="row"><span class="grow">${i("my_language")}</span>${Ar(n,l)}</label>
        </section>
        ${Fe(e)}
        <div class="buttons"><button class="main" @click=${()=>e.go("host")}>${i("done")}</button></div>
      </div>
    </div>`}pickers(e){let{t}=e,{devices:r}=this;return r?c`${r.areas.length?c`<p>${t("suggest_area")}</p>`:""}
      <div class="buttons">
        ${r.areas.map(({name:n,options:o})=>c`<button @click=${()=>e.options.set(o)}>${n}</button>`)}
      </div>
      ${["speakers","lights"].map(n=>M1(e,n,r[n]))}
      ${["voice","tv"].map(n=>z1(e,n,r[n]))}
      <details><summary>${t("address")}: ${e.data.address}</summary>${gr(e)}</details>
      <p><a href="/config/integrations/integration/werewolf">${t("more_options")}</a></p>`:""}outcome(e){let{t}=e;if(!this.check)return"";let r=[...new Set(Object.values(this.check.failures))],n=c`<ul class="checks">${r.map(o=>c`<li>${o}</li>`)}</ul>`;return this.check.unconfirmed?c`${n}${this.question(e,this.check.unconfirmed)}`:r.length?n:c`<p>${t(this.check.heard?"check_good":"check.no_voice")}</p>`}question({t:e,words:t},r){let n=t.join(r);if(this.confirmed!==void 0)return c`<p>${this.confirmed?e("check_confirmed"):e("check_unheard",{name:n})}</p>`;let o=i=>()=>{this.confirmed=i,this.changed()};return c`<p>${e("check_ask",{name:n})}</p>
      <div class="buttons halves">
        <button @click=${o(!0)}>${e("check_yes")}</button>
        <button @click=${o(!1)}>${e("check_no")}</button>
      </div>`}async load(e){var t;this.asked=!0,this.devices=(t=await e.ask({type:"werewolf/devices"}))!=null?t:this.devices,this.changed()}async tryOut(e){this.check=this.confirmed=void 0,this.check=await e.get("sound_check"),this.changed()}};function M1({data:s,options:e,words:t,t:r},n,o){let i=e.shown[n],a=i.filter(d=>!o.some(p=>p.id===d)),l=[...o,...a.map(d=>({id:d,name:d,area:null}))],A=l.filter(({id:d})=>i.includes(d)).map(({name:d})=>d);return c`<details class="picker">
    <summary>${r(n)}: ${t.join(A)||r(n==="speakers"&&s.tv_speaks?"speakers.tv":"none")}</summary>
    ${l.map(({id:d,name:p,area:m})=>c`<label class="row">
        <input type="checkbox" .checked=${V(i.includes(d))} @change=${()=>e.include(n,d,!i.includes(d))} />
        <span class="grow">${p}<small>${m}</small></span>
      </label>`)}
  </details>`}function z1({data:s,options:e,t},r,n){return c`<label class="row">
    <b>${t(r)}</b>
    <select class="grow" @change=${o=>e.set({[r]:U(o).value||null})}>
      <option value="" .selected=${V(!e.shown[r])}>${t(r==="voice"?"voice.automatic":"none")}</option>
      ${n.map(({id:o,name:i})=>c`<option value=${o} .selected=${V(e.shown[r]===o)}>${i}</option>`)}
    </select>
  </label>
  ${r==="voice"?c`<small>${t("voice.in_use",{name:s.voice})}</small>`:""}`}var Ss=class{constructor(){this.typed=new Map}problem(e){let t=vt.find(r=>this.isWrong(e,r));return t&&`${e.t(t)}: ${e.t("whole_number",{most:e.data.limits[t]})}`}store(e){for(let[t,r]of this.typed)this.isWrong(e,t)||(this.typed.delete(t),e.settings.set({[t]:Number(r)}))}render(e){let{data:t,settings:r,t:n}=e,{shown:o}=r,i=p=>!this.typed.size&&Object.entries(p).every(([m,h])=>o[m]===h),a=p=>{this.typed.clear(),r.set({...p})},{idle:l,...A}=t.rule_groups,d=p=>p.map(m=>(Vs[m]?T1:B1)(e,m));return c`<section>
      <h2>${n("pace")}</h2>
      <div class="buttons">
        ${Object.entries(t.paces).map(([p,m])=>it(n(`pace.${p}`),i(m),()=>a(m)))}
      </div>
      <details>
        <summary>${n("house_rules")}</summary>
        ${vt.map(p=>this.time(e,p))}
        ${Object.entries(A).map(([p,m])=>c`<h3>${n(`rule_group.${p}`)}</h3>${d(m)}`)}
        ${l?c`<details><summary>${n("other_rules")}</summary>${d(l)}</details>`:""}
      </details>
    </section>`}times(e){return c`<section>
      <details><summary>${e.t("times")}</summary>${vt.map(t=>this.time(e,t))}</details>
    </section>`}time(e,t){var A;let{data:r,settings:n,t:o}=e,[i,a]=[r.limits[t],this.isWrong(e,t)],l=d=>{this.typed.set(t,U(d).value),e.redraw()};return c`<label class="row">
      <span class="grow">
        ${o(t)}<small class=${a?"wrong":""}>${o(a?"whole_number":"limits",{most:i})}</small>
      </span>
      <input type="number" inputmode="numeric" min="1" max=${i} aria-invalid=${a}
        .value=${V((A=this.typed.get(t))!=null?A:String(n.shown[t]))}
        @input=${l} @change=${()=>this.store(e)} />
    </label>`}isWrong({data:e},t){var n;let r=Number((n=this.typed.get(t))!=null?n:1);return!(Number.isInteger(r)&&r>=1&&r<=e.limits[t])}},T1=({settings:s,t:e},t)=>{var r;return c`<label class="row">
    <span class="grow">${e(`rule.${t}`)}</span>
    <select @change=${n=>s.set({[t]:U(n).value})}>
      ${(r=Vs[t])==null?void 0:r.map(n=>c`<option value=${n} .selected=${V(s.shown[t]===n)}>${e(`rule.${t}.${n}`)}</option>`)}
    </select>
  </label>`},B1=({settings:s,t:e},t)=>c`<label class="row">
    <span class="grow">${e(`rule.${t}`)}</span>
    <input type="checkbox" .checked=${V(s.shown[t])}
      @change=${r=>s.set({[t]:U(r).checked})} />
  </label>`;var $i=w`
  /* Home Assistant's own text size is 14 pixels, where a browser's is 16. */
  :host {
    --unit: calc(1rem * 8 / 7);
  }
  .panel {
    --tabs-height: var(--header-height, 56px);
    display: flex;
    flex-direction: column;
    height: 100vh;
    max-height: 100dvh;
    /* An older browser keeps its own colour for a checkbox. */
    accent-color: var(--gold);
    color-scheme: dark;
  }
  .panel.night {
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
    height: var(--tabs-height);
    padding: 0 var(--space-1);
    overflow-x: auto;
    border-bottom: 1px solid var(--line);
  }
  nav button {
    flex: none;
    padding: 0 var(--space-2);
    border: 0;
    border-bottom: 3px solid transparent;
    border-radius: 0;
    background: none;
    color: var(--soft);
  }
  nav [aria-current="true"] {
    border-color: var(--gold);
    color: var(--text);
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
    gap: 0 var(--space-3);
    max-width: 1100px;
    margin: 0 auto;
    padding: var(--space-3) var(--space-3) 0;
  }
  .columns > section:nth-of-type(2) {
    grid-row: span 2;
  }
  .columns.one {
    max-width: 640px;
  }
  section:not(.story) {
    margin-bottom: var(--space-3);
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--tile);
  }
  .steps {
    display: flex;
    gap: var(--space-1);
    max-width: 640px;
    margin: 0 auto;
    padding: var(--space-2) var(--space-3) 0;
  }
  .steps li {
    counter-increment: step;
    flex: 1;
    min-width: 0;
  }
  .steps button {
    width: 100%;
    height: 100%;
    padding: var(--space-1) 0;
    border: 0;
    background: none;
    color: var(--soft);
    font-size: var(--size-small);
  }
  .steps button::before {
    content: counter(step);
    display: block;
    width: 1.9em;
    margin: 0 auto 2px;
    border: 1px solid var(--field-line);
    border-radius: 50%;
    line-height: 1.8;
  }
  .steps [aria-current="step"] {
    color: var(--gold);
  }
  .steps [aria-current="step"]::before {
    border-color: var(--gold);
    background: var(--chosen);
  }
  section.hero {
    --medallion: 104px;
    position: relative;
    overflow: hidden;
    text-align: center;
  }
  .hero .landscape {
    --ground: var(--tile);
    position: relative;
    margin: calc(-1 * var(--space-3));
    margin-bottom: var(--space-2);
    padding: var(--space-4) 0 18%;
  }
  .landscape > .emblem {
    font-size: 72px;
  }
  .landscape h1 {
    position: relative;
    z-index: 1;
    color: var(--text);
    font-size: var(--size-display);
  }
  .landscape .skyline {
    bottom: 0;
  }
  .who {
    flex: none;
    padding: 2px var(--space-3);
  }
  footer {
    flex: none;
    padding: 0 var(--space-3) env(safe-area-inset-bottom);
    border-top: 1px solid var(--line);
    text-align: center;
  }
  /* A sheet has a main button of its own. */
  .with-sheet footer .main,
  .with-sheet main .main {
    border-color: var(--line);
    background: var(--raised);
    box-shadow: none;
    color: var(--text);
  }
  footer p {
    margin: var(--space-1) 0 0;
    font-size: var(--size-small);
  }
  footer .buttons {
    max-width: 616px;
    margin: var(--space-2) auto;
  }
  footer .buttons > * {
    flex-basis: 8em;
    padding: var(--space-1);
  }
  .sheet {
    flex: none;
    max-height: 70%;
    padding: var(--space-1) max(var(--space-3), calc(50% - 308px));
    overflow: auto;
    border-top: 1px solid var(--gold);
    border-radius: var(--space-6) var(--space-6) 0 0;
    background: var(--tile);
  }
  .sheet h2 {
    margin: 0;
    font-size: var(--size-body);
  }
  .sheet .qr {
    width: 160px;
    height: 160px;
  }
  werewolf-clock {
    font-size: var(--size-title);
  }
`;var Sr=s=>{var e,t;return(t=(e=C(s).find(r=>r.prompt))==null?void 0:e.prompt)==null?void 0:t.id},yi=s=>s.table.needs.dark&&C(s).some(e=>{var t;return(t=s.table.seats[e.seat-1])==null?void 0:t.alive});function xi(s,e){let{table:t}=s,r=e==null?void 0:e.table;if(E(t)&&s.me&&!(e!=null&&e.me))return"play";if(t.needs.dark){let n=Fs(t)&&(t.step!==(r==null?void 0:r.step)||!Fs(r)),o=!(r!=null&&r.needs.dark)||r.paused&&!t.paused;return yi(s)&&(n||o)?"play":void 0}return Sr(s)&&Sr(s)!==(e&&Sr(e))?"play":r&&r.phase!==t.phase&&!E(t)?"host":void 0}function ki(s){let{table:e}=s;return e.needs.dark?yi(s)&&e.pause_reason!=="voice":e.needs.talk!=="free"&&C(s).some(t=>t.prompt&&!t.choice)}var lt=class extends D{constructor(){super();this.tab="host";this.drawnTab="host";this.shown={};this.redraw=()=>this.requestUpdate();this.notice=new As(this);this.rules=new Ss;this.lobby=new ys(this.redraw,this.rules);this.room=new _s(this.redraw);this.history=new vs(this.redraw);this.toggleMenu=()=>{this.dispatchEvent(new Event("hass-toggle-menu",{bubbles:!0,composed:!0}))};new Re(this)}set hass(t){this.home=t,this.connect()}set route({prefix:t,path:r}){let[,n,o]=r.split("/");n!=="seat"||!o||(this.linkedToken=o,window.history.replaceState(window.history.state,"",t),this.tab="play",this.introduce())}connectedCallback(){super.connectedCallback(),St(),this.connect()}disconnectedCallback(){var t,r;super.disconnectedCallback(),(t=this.line)==null||t.session.close(),(r=this.line)==null||r.desk.drop(),this.lobby.close(),this.line=void 0}render(){var h,u,v;let t=this.host(),r=this.narrow?c`<button aria-label=${(h=t==null?void 0:t.t("menu"))!=null?h:"\u2630"} @click=${this.toggleMenu}>☰</button>`:"";if(!t)return c`<div class="surface panel"><nav>${r}</nav></div>`;let{view:n,table:o,words:i,current:a,t:l}=t,A=!o.dark||o.unheard,d=["host",...A?["history","room"]:[]];(n.me||n.next)&&d.unshift("play");let p=d.includes(this.tab)?this.tab:"host";this.drawnTab=p,(p!=="host"||o.phase!=="lobby")&&this.lobby.close(),o.phase!=="lobby"&&(this.lobby.step="who");let m=((u=this.sheet)==null?void 0:u.tab)===p&&this.sheet.render(t);return m===""&&(this.sheet=void 0),c`<div class="surface panel ${o.dark?"night":""} ${m?"with-sheet":""}"
      lang=${i.language}>
      <nav aria-label=${i.text("terms.game")}>
        ${A?r:""}
        ${d.map(f=>c`<button aria-current=${f===p} @click=${()=>t.go(f)}>${l(`tab.${f}`)}</button>`)}
      </nav>
      ${p==="play"?this.whoAmI(t):""}
      <main tabindex=${p==="play"?-1:0}>${p==="play"?this.ownSeat(t):W(a,this.content(t,p))}</main>
      ${m?N((v=this.sheet)==null?void 0:v.id,c`<div class="sheet" role="group" tabindex="-1">${W(a,m)}</div>`):""}
      ${W(a,this.footer(t,p))} ${this.notice.render(t)}
    </div>`}updated(){var n;let t=JSON.stringify([this.drawnTab,this.lobby.step,this.history.opened]);t!==this.shown.page&&((n=this.renderRoot.querySelector("main"))==null||n.scrollTo(0,0));let r=this.renderRoot.querySelector(".sheet");r!==this.shown.sheet&&(r==null||r.focus({preventScroll:!0})),this.shown={page:t,sheet:r}}ownSeat({table:t,data:r,view:n,session:o}){var a;let i=r.phones.some(({player:l})=>{var A;return l===x(t,(A=n.me)==null?void 0:A.seat)});return c`<werewolf-player .session=${o} .moves=${(a=this.line)==null?void 0:a.moves} ?canShare=${!i}></werewolf-player>`}content(t,r){let{table:n}=t;return r==="history"?this.history.render(t):r==="room"?this.room.render(t):n.unheard&&n.dark&&!E(n)?Xo(t):n.phase==="lobby"?this.lobby.render(t):n.phase==="over"?Ko(t):E(n)?Jo(t,this.rules):Zo(t)}whoAmI({hass:t,view:r,table:n,t:o}){var a;if(!xr(t,r)||n.dark)return"";let i=()=>{fi(t,r),kr(t,r),this.turnTo("host")};return c`<div class="row who">
      <span class="grow">${o("you_are",{name:x(n,(a=r.me)==null?void 0:a.seat)})}</span>
      <button @click=${i}>${o("not_me")}</button>
    </div>`}footer(t,r){let{table:n}=t;return r!=="host"?n.paused?ti(t):"":n.phase==="lobby"?this.lobby.startBar(t):n.phase==="over"?ei(t):""}host(){var p;if(!this.line)return;let{hass:t,session:r,desk:n}=this.line,{view:o,words:i}=r;if(!n.state||!o||!i)return;let{ask:a,run:l,get:A,busy:d}=n;return{hass:t,session:r,view:o,words:i,table:o.table,ask:a,run:l,get:A,busy:d,...n.state,opened:(p=this.sheet)==null?void 0:p.id,say:this.notice.say,redraw:this.redraw,url:m=>r.link.url(m),current:r.current&&n.current,t:(m,h)=>i.text(`host.${m}`,h),open:m=>{this.sheet=m&&{...m,tab:this.drawnTab},this.redraw()},go:m=>{this.sheet=void 0,this.turnTo(m)},control:async(m,h)=>{await l(m,h)&&r.view&&ki(r.view)&&this.turnTo("play")}}}turnTo(t){this.tab=t,this.room.close(),this.history.close(),this.redraw()}connect(){let t=this.home;if(this.line||!t||!this.isConnected)return;let r={changed:this.redraw,opened:()=>this.introduce(),lost:()=>{i.drop(),o.dropped()},received:a=>{let{keepsQuiet:l}=o;a.type==="view"&&kr(t,a),o.received(a),!(a.type==="error"&&l)&&(a.type==="view"&&i.follow(a.language),this.received(t,a))}},n=new ps(new cs(t,!1),r,"host"),o=new wt(n,this.notice.say),i=new ms(t,this.redraw,a=>{var l,A;return this.notice.say(a||((A=(l=n.words)==null?void 0:l.text("host.offline"))!=null?A:""))});this.line={hass:t,session:n,desk:i,moves:o},n.open()}introduce(){var i;if(!((i=this.line)!=null&&i.session.connected))return;let{hass:t,session:r}=this.line;this.linkedToken&&xs(t,this.linkedToken),this.linkedToken=void 0;let[n,o]=[yr(t),G("language")];n?r.send({type:"rejoin",token:n,language:o}):o&&r.send({type:"language",language:o})}received(t,r){var n;if(r.type==="seat")xs(t,r.token);else if(r.type==="error"&&r.code==="unknown_token")xs(t,null);else if(r.type==="error")this.notice.say(r.message);else if(r.type==="view"){let[o,i]=[(n=this.lastView)==null?void 0:n.table,xi(r,this.lastView)],a=o&&E(o)&&E(r.table);(o==null?void 0:o.phase)!==r.table.phase&&!a&&(this.sheet=void 0),i&&this.turnTo(i),this.lastView=r}}};lt.properties={narrow:{type:Boolean}},lt.styles=[[$t,_t,Nt,Dt,Ht,Wt],[vi,Yt,It,$i,Gt,Jt,Wo],[zt,Bt]];_e("werewolf-panel",lt);})();
