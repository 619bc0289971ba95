/*! Werewolf for Home Assistant, MIT. Built from frontend/: do not edit.
Includes Lit (BSD-3-Clause, Google LLC), NoSleep.js (MIT, Rich Tibbett), icons from game-icons.net
(CC BY 3.0) and Cinzel (SIL OFL 1.1, The Cinzel Project Authors). See LICENSES.txt. */
"use strict";(()=>{var q=globalThis,Y=q.ShadowRoot&&(q.ShadyCSS===void 0||q.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,he=Symbol(),Re=new WeakMap,H=class{constructor(e,t,s){if(this._$cssResult$=!0,s!==he)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=e,this.t=t}get styleSheet(){let e=this.o,t=this.t;if(Y&&e===void 0){let s=t!==void 0&&t.length===1;s&&(e=Re.get(t)),e===void 0&&((this.o=e=new CSSStyleSheet).replaceSync(this.cssText),s&&Re.set(t,e))}return e}toString(){return this.cssText}},K=i=>new H(typeof i=="string"?i:i+"",void 0,he),y=(i,...e)=>{let t=i.length===1?i[0]:e.reduce((s,n,o)=>s+(r=>{if(r._$cssResult$===!0)return r.cssText;if(typeof r=="number")return r;throw Error("Value passed to 'css' function must be a 'css' function result: "+r+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(n)+i[o+1],i[0]);return new H(t,i,he)},Le=(i,e)=>{if(Y)i.adoptedStyleSheets=e.map(t=>t instanceof CSSStyleSheet?t:t.styleSheet);else for(let t of e){let s=document.createElement("style"),n=q.litNonce;n!==void 0&&s.setAttribute("nonce",n),s.textContent=t.cssText,i.appendChild(s)}},pe=Y?i=>i:i=>i instanceof CSSStyleSheet?(e=>{let t="";for(let s of e.cssRules)t+=s.cssText;return K(t)})(i):i;var{is:Rt,defineProperty:Lt,getOwnPropertyDescriptor:Pt,getOwnPropertyNames:Ht,getOwnPropertySymbols:Vt,getPrototypeOf:Nt}=Object,S=globalThis,Pe=S.trustedTypes,Ot=Pe?Pe.emptyScript:"",me=S.reactiveElementPolyfillSupport,V=(i,e)=>i,ue={toAttribute(i,e){switch(e){case Boolean:i=i?Ot:null;break;case Object:case Array:i=i==null?i:JSON.stringify(i)}return i},fromAttribute(i,e){let t=i;switch(e){case Boolean:t=i!==null;break;case Number:t=i===null?null:Number(i);break;case Object:case Array:try{t=JSON.parse(i)}catch{t=null}}return t}},Ue=(i,e)=>!Rt(i,e),He={attribute:!0,type:String,converter:ue,reflect:!1,useDefault:!1,hasChanged:Ue},Ve,Ne;(Ve=Symbol.metadata)!=null||(Symbol.metadata=Symbol("metadata")),(Ne=S.litPropertyMetadata)!=null||(S.litPropertyMetadata=new WeakMap);var w=class extends HTMLElement{static addInitializer(e){var t;this._$Ei(),((t=this.l)!=null?t:this.l=[]).push(e)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(e,t=He){if(t.state&&(t.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(e)&&((t=Object.create(t)).wrapped=!0),this.elementProperties.set(e,t),!t.noAccessor){let s=Symbol(),n=this.getPropertyDescriptor(e,s,t);n!==void 0&&Lt(this.prototype,e,n)}}static getPropertyDescriptor(e,t,s){var r;let{get:n,set:o}=(r=Pt(this.prototype,e))!=null?r:{get(){return this[t]},set(a){this[t]=a}};return{get:n,set(a){let l=n==null?void 0:n.call(this);o==null||o.call(this,a),this.requestUpdate(e,l,s)},configurable:!0,enumerable:!0}}static getPropertyOptions(e){var t;return(t=this.elementProperties.get(e))!=null?t:He}static _$Ei(){if(this.hasOwnProperty(V("elementProperties")))return;let e=Nt(this);e.finalize(),e.l!==void 0&&(this.l=[...e.l]),this.elementProperties=new Map(e.elementProperties)}static finalize(){if(this.hasOwnProperty(V("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(V("properties"))){let t=this.properties,s=[...Ht(t),...Vt(t)];for(let n of s)this.createProperty(n,t[n])}let e=this[Symbol.metadata];if(e!==null){let t=litPropertyMetadata.get(e);if(t!==void 0)for(let[s,n]of t)this.elementProperties.set(s,n)}this._$Eh=new Map;for(let[t,s]of this.elementProperties){let n=this._$Eu(t,s);n!==void 0&&this._$Eh.set(n,t)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(e){let t=[];if(Array.isArray(e)){let s=new Set(e.flat(1/0).reverse());for(let n of s)t.unshift(pe(n))}else e!==void 0&&t.push(pe(e));return t}static _$Eu(e,t){let s=t.attribute;return s===!1?void 0:typeof s=="string"?s:typeof e=="string"?e.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){var e;this._$ES=new Promise(t=>this.enableUpdating=t),this._$AL=new Map,this._$E_(),this.requestUpdate(),(e=this.constructor.l)==null||e.forEach(t=>t(this))}addController(e){var t,s;((t=this._$EO)!=null?t:this._$EO=new Set).add(e),this.renderRoot!==void 0&&this.isConnected&&((s=e.hostConnected)==null||s.call(e))}removeController(e){var t;(t=this._$EO)==null||t.delete(e)}_$E_(){let e=new Map,t=this.constructor.elementProperties;for(let s of t.keys())this.hasOwnProperty(s)&&(e.set(s,this[s]),delete this[s]);e.size>0&&(this._$Ep=e)}createRenderRoot(){var t;let e=(t=this.shadowRoot)!=null?t:this.attachShadow(this.constructor.shadowRootOptions);return Le(e,this.constructor.elementStyles),e}connectedCallback(){var e,t;(e=this.renderRoot)!=null||(this.renderRoot=this.createRenderRoot()),this.enableUpdating(!0),(t=this._$EO)==null||t.forEach(s=>{var n;return(n=s.hostConnected)==null?void 0:n.call(s)})}enableUpdating(e){}disconnectedCallback(){var e;(e=this._$EO)==null||e.forEach(t=>{var s;return(s=t.hostDisconnected)==null?void 0:s.call(t)})}attributeChangedCallback(e,t,s){this._$AK(e,s)}_$ET(e,t){var o;let s=this.constructor.elementProperties.get(e),n=this.constructor._$Eu(e,s);if(n!==void 0&&s.reflect===!0){let r=(((o=s.converter)==null?void 0:o.toAttribute)!==void 0?s.converter:ue).toAttribute(t,s.type);this._$Em=e,r==null?this.removeAttribute(n):this.setAttribute(n,r),this._$Em=null}}_$AK(e,t){var o,r,a;let s=this.constructor,n=s._$Eh.get(e);if(n!==void 0&&this._$Em!==n){let l=s.getPropertyOptions(n),d=typeof l.converter=="function"?{fromAttribute:l.converter}:((o=l.converter)==null?void 0:o.fromAttribute)!==void 0?l.converter:ue;this._$Em=n;let h=d.fromAttribute(t,l.type);this[n]=(a=h!=null?h:(r=this._$Ej)==null?void 0:r.get(n))!=null?a:h,this._$Em=null}}requestUpdate(e,t,s,n=!1,o){var r,a;if(e!==void 0){let l=this.constructor;if(n===!1&&(o=this[e]),s!=null||(s=l.getPropertyOptions(e)),!(((r=s.hasChanged)!=null?r:Ue)(o,t)||s.useDefault&&s.reflect&&o===((a=this._$Ej)==null?void 0:a.get(e))&&!this.hasAttribute(l._$Eu(e,s))))return;this.C(e,t,s)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(e,t,{useDefault:s,reflect:n,wrapped:o},r){var a,l,d;s&&!((a=this._$Ej)!=null?a:this._$Ej=new Map).has(e)&&(this._$Ej.set(e,(l=r!=null?r:t)!=null?l:this[e]),o!==!0||r!==void 0)||(this._$AL.has(e)||(this.hasUpdated||s||(t=void 0),this._$AL.set(e,t)),n===!0&&this._$Em!==e&&((d=this._$Eq)!=null?d:this._$Eq=new Set).add(e))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(t){Promise.reject(t)}let e=this.scheduleUpdate();return e!=null&&await e,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){var s,n;if(!this.isUpdatePending)return;if(!this.hasUpdated){if((s=this.renderRoot)!=null||(this.renderRoot=this.createRenderRoot()),this._$Ep){for(let[r,a]of this._$Ep)this[r]=a;this._$Ep=void 0}let o=this.constructor.elementProperties;if(o.size>0)for(let[r,a]of o){let{wrapped:l}=a,d=this[r];l!==!0||this._$AL.has(r)||d===void 0||this.C(r,void 0,a,d)}}let e=!1,t=this._$AL;try{e=this.shouldUpdate(t),e?(this.willUpdate(t),(n=this._$EO)==null||n.forEach(o=>{var r;return(r=o.hostUpdate)==null?void 0:r.call(o)}),this.update(t)):this._$EM()}catch(o){throw e=!1,this._$EM(),o}e&&this._$AE(t)}willUpdate(e){}_$AE(e){var t;(t=this._$EO)==null||t.forEach(s=>{var n;return(n=s.hostUpdated)==null?void 0:n.call(s)}),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(e)),this.updated(e)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(e){return!0}update(e){this._$Eq&&(this._$Eq=this._$Eq.forEach(t=>this._$ET(t,this[t]))),this._$EM()}updated(e){}firstUpdated(e){}},Oe;w.elementStyles=[],w.shadowRootOptions={mode:"open"},w[V("elementProperties")]=new Map,w[V("finalized")]=new Map,me==null||me({ReactiveElement:w}),((Oe=S.reactiveElementVersions)!=null?Oe:S.reactiveElementVersions=[]).push("2.1.2");var O=globalThis,Be=i=>i,G=O.trustedTypes,je=G?G.createPolicy("lit-html",{createHTML:i=>i}):void 0,ve="$lit$",_=`lit$${Math.random().toFixed(9).slice(2)}$`,be="?"+_,Ut=`<${be}>`,k=document,U=()=>k.createComment(""),B=i=>i===null||typeof i!="object"&&typeof i!="function",$e=Array.isArray,Ke=i=>$e(i)||typeof(i==null?void 0:i[Symbol.iterator])=="function",ge=`[ 	
\f\r]`,N=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Fe=/-->/g,De=/>/g,x=RegExp(`>|${ge}(?:([^\\s"'>=/]+)(${ge}*=${ge}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Ie=/'/g,We=/"/g,Ge=/^(?:script|style|textarea|title)$/i,ye=i=>(e,...t)=>({_$litType$:i,strings:e,values:t}),c=ye(1),Qe=ye(2),Es=ye(3),E=Symbol.for("lit-noChange"),u=Symbol.for("lit-nothing"),qe=new WeakMap,A=k.createTreeWalker(k,129);function Xe(i,e){if(!$e(i)||!i.hasOwnProperty("raw"))throw Error("invalid template strings array");return je!==void 0?je.createHTML(e):e}var Ze=(i,e)=>{let t=i.length-1,s=[],n,o=e===2?"<svg>":e===3?"<math>":"",r=N;for(let a=0;a<t;a++){let l=i[a],d,h,p=-1,g=0;for(;g<l.length&&(r.lastIndex=g,h=r.exec(l),h!==null);)g=r.lastIndex,r===N?h[1]==="!--"?r=Fe:h[1]!==void 0?r=De:h[2]!==void 0?(Ge.test(h[2])&&(n=RegExp("</"+h[2],"g")),r=x):h[3]!==void 0&&(r=x):r===x?h[0]===">"?(r=n!=null?n:N,p=-1):h[1]===void 0?p=-2:(p=r.lastIndex-h[2].length,d=h[1],r=h[3]===void 0?x:h[3]==='"'?We:Ie):r===We||r===Ie?r=x:r===Fe||r===De?r=N:(r=x,n=void 0);let v=r===x&&i[a+1].startsWith("/>")?" ":"";o+=r===N?l+Ut:p>=0?(s.push(d),l.slice(0,p)+ve+l.slice(p)+_+v):l+_+(p===-2?a:v)}return[Xe(i,o+(i[t]||"<?>")+(e===2?"</svg>":e===3?"</math>":"")),s]},j=class i{constructor({strings:e,_$litType$:t},s){let n;this.parts=[];let o=0,r=0,a=e.length-1,l=this.parts,[d,h]=Ze(e,t);if(this.el=i.createElement(d,s),A.currentNode=this.el.content,t===2||t===3){let p=this.el.content.firstChild;p.replaceWith(...p.childNodes)}for(;(n=A.nextNode())!==null&&l.length<a;){if(n.nodeType===1){if(n.hasAttributes())for(let p of n.getAttributeNames())if(p.endsWith(ve)){let g=h[r++],v=n.getAttribute(p).split(_),W=/([.?@])?(.*)/.exec(g);l.push({type:1,index:o,name:W[2],strings:v,ctor:W[1]==="."?X:W[1]==="?"?Z:W[1]==="@"?J:T}),n.removeAttribute(p)}else p.startsWith(_)&&(l.push({type:6,index:o}),n.removeAttribute(p));if(Ge.test(n.tagName)){let p=n.textContent.split(_),g=p.length-1;if(g>0){n.textContent=G?G.emptyScript:"";for(let v=0;v<g;v++)n.append(p[v],U()),A.nextNode(),l.push({type:2,index:++o});n.append(p[g],U())}}}else if(n.nodeType===8)if(n.data===be)l.push({type:2,index:o});else{let p=-1;for(;(p=n.data.indexOf(_,p+1))!==-1;)l.push({type:7,index:o}),p+=_.length-1}o++}}static createElement(e,t){let s=k.createElement("template");return s.innerHTML=e,s}};function z(i,e,t=i,s){var r,a,l;if(e===E)return e;let n=s!==void 0?(r=t._$Co)==null?void 0:r[s]:t._$Cl,o=B(e)?void 0:e._$litDirective$;return(n==null?void 0:n.constructor)!==o&&((a=n==null?void 0:n._$AO)==null||a.call(n,!1),o===void 0?n=void 0:(n=new o(i),n._$AT(i,t,s)),s!==void 0?((l=t._$Co)!=null?l:t._$Co=[])[s]=n:t._$Cl=n),n!==void 0&&(e=z(i,n._$AS(i,e.values),n,s)),e}var Q=class{constructor(e,t){this._$AV=[],this._$AN=void 0,this._$AD=e,this._$AM=t}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(e){var d;let{el:{content:t},parts:s}=this._$AD,n=((d=e==null?void 0:e.creationScope)!=null?d:k).importNode(t,!0);A.currentNode=n;let o=A.nextNode(),r=0,a=0,l=s[0];for(;l!==void 0;){if(r===l.index){let h;l.type===2?h=new C(o,o.nextSibling,this,e):l.type===1?h=new l.ctor(o,l.name,l.strings,this,e):l.type===6&&(h=new ee(o,this,e)),this._$AV.push(h),l=s[++a]}r!==(l==null?void 0:l.index)&&(o=A.nextNode(),r++)}return A.currentNode=k,n}p(e){let t=0;for(let s of this._$AV)s!==void 0&&(s.strings!==void 0?(s._$AI(e,s,t),t+=s.strings.length-2):s._$AI(e[t])),t++}},C=class i{get _$AU(){var e,t;return(t=(e=this._$AM)==null?void 0:e._$AU)!=null?t:this._$Cv}constructor(e,t,s,n){var o;this.type=2,this._$AH=u,this._$AN=void 0,this._$AA=e,this._$AB=t,this._$AM=s,this.options=n,this._$Cv=(o=n==null?void 0:n.isConnected)!=null?o:!0}get parentNode(){let e=this._$AA.parentNode,t=this._$AM;return t!==void 0&&(e==null?void 0:e.nodeType)===11&&(e=t.parentNode),e}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(e,t=this){e=z(this,e,t),B(e)?e===u||e==null||e===""?(this._$AH!==u&&this._$AR(),this._$AH=u):e!==this._$AH&&e!==E&&this._(e):e._$litType$!==void 0?this.$(e):e.nodeType!==void 0?this.T(e):Ke(e)?this.k(e):this._(e)}O(e){return this._$AA.parentNode.insertBefore(e,this._$AB)}T(e){this._$AH!==e&&(this._$AR(),this._$AH=this.O(e))}_(e){this._$AH!==u&&B(this._$AH)?this._$AA.nextSibling.data=e:this.T(k.createTextNode(e)),this._$AH=e}$(e){var o;let{values:t,_$litType$:s}=e,n=typeof s=="number"?this._$AC(e):(s.el===void 0&&(s.el=j.createElement(Xe(s.h,s.h[0]),this.options)),s);if(((o=this._$AH)==null?void 0:o._$AD)===n)this._$AH.p(t);else{let r=new Q(n,this),a=r.u(this.options);r.p(t),this.T(a),this._$AH=r}}_$AC(e){let t=qe.get(e.strings);return t===void 0&&qe.set(e.strings,t=new j(e)),t}k(e){$e(this._$AH)||(this._$AH=[],this._$AR());let t=this._$AH,s,n=0;for(let o of e)n===t.length?t.push(s=new i(this.O(U()),this.O(U()),this,this.options)):s=t[n],s._$AI(o),n++;n<t.length&&(this._$AR(s&&s._$AB.nextSibling,n),t.length=n)}_$AR(e=this._$AA.nextSibling,t){var s;for((s=this._$AP)==null?void 0:s.call(this,!1,!0,t);e!==this._$AB;){let n=Be(e).nextSibling;Be(e).remove(),e=n}}setConnected(e){var t;this._$AM===void 0&&(this._$Cv=e,(t=this._$AP)==null||t.call(this,e))}},T=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(e,t,s,n,o){this.type=1,this._$AH=u,this._$AN=void 0,this.element=e,this.name=t,this._$AM=n,this.options=o,s.length>2||s[0]!==""||s[1]!==""?(this._$AH=Array(s.length-1).fill(new String),this.strings=s):this._$AH=u}_$AI(e,t=this,s,n){let o=this.strings,r=!1;if(o===void 0)e=z(this,e,t,0),r=!B(e)||e!==this._$AH&&e!==E,r&&(this._$AH=e);else{let a=e,l,d;for(e=o[0],l=0;l<o.length-1;l++)d=z(this,a[s+l],t,l),d===E&&(d=this._$AH[l]),r||(r=!B(d)||d!==this._$AH[l]),d===u?e=u:e!==u&&(e+=(d!=null?d:"")+o[l+1]),this._$AH[l]=d}r&&!n&&this.j(e)}j(e){e===u?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,e!=null?e:"")}},X=class extends T{constructor(){super(...arguments),this.type=3}j(e){this.element[this.name]=e===u?void 0:e}},Z=class extends T{constructor(){super(...arguments),this.type=4}j(e){this.element.toggleAttribute(this.name,!!e&&e!==u)}},J=class extends T{constructor(e,t,s,n,o){super(e,t,s,n,o),this.type=5}_$AI(e,t=this){var r;if((e=(r=z(this,e,t,0))!=null?r:u)===E)return;let s=this._$AH,n=e===u&&s!==u||e.capture!==s.capture||e.once!==s.once||e.passive!==s.passive,o=e!==u&&(s===u||n);n&&this.element.removeEventListener(this.name,this,s),o&&this.element.addEventListener(this.name,this,e),this._$AH=e}handleEvent(e){var t,s;typeof this._$AH=="function"?this._$AH.call((s=(t=this.options)==null?void 0:t.host)!=null?s:this.element,e):this._$AH.handleEvent(e)}},ee=class{constructor(e,t,s){this.element=e,this.type=6,this._$AN=void 0,this._$AM=t,this.options=s}get _$AU(){return this._$AM._$AU}_$AI(e){z(this,e)}},Je={M:ve,P:_,A:be,C:1,L:Ze,R:Q,D:Ke,V:z,I:C,H:T,N:Z,U:J,B:X,F:ee},fe=O.litHtmlPolyfillSupport,Ye;fe==null||fe(j,C),((Ye=O.litHtmlVersions)!=null?Ye:O.litHtmlVersions=[]).push("3.3.3");var et=(i,e,t)=>{var o,r;let s=(o=t==null?void 0:t.renderBefore)!=null?o:e,n=s._$litPart$;if(n===void 0){let a=(r=t==null?void 0:t.renderBefore)!=null?r:null;s._$litPart$=n=new C(e.insertBefore(U(),a),a,void 0,t!=null?t:{})}return n._$AI(i),n};var M=globalThis,b=class extends w{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){var t,s;let e=super.createRenderRoot();return(s=(t=this.renderOptions).renderBefore)!=null||(t.renderBefore=e.firstChild),e}update(e){let t=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(e),this._$Do=et(t,this.renderRoot,this.renderOptions)}connectedCallback(){var e;super.connectedCallback(),(e=this._$Do)==null||e.setConnected(!0)}disconnectedCallback(){var e;super.disconnectedCallback(),(e=this._$Do)==null||e.setConnected(!1)}render(){return E}},tt;b._$litElement$=!0,b.finalized=!0,(tt=M.litElementHydrateSupport)==null||tt.call(M,{LitElement:b});var we=M.litElementPolyfillSupport;we==null||we({LitElement:b});var st;((st=M.litElementVersions)!=null?st:M.litElementVersions=[]).push("4.2.2");function R(i,e){customElements.get(i)||customElements.define(i,e)}var Bt=[200,500,1e3,2e3],te=class{constructor(){this.awaited=!1;this.failures=0;this.probe=()=>{this.socket?this.socket.readyState===WebSocket.OPEN&&(this.send({type:"ping"}),this.expectAnswer()):this.connect()};this.connect=()=>{let e=new WebSocket(`${location.origin.replace("http","ws")}/api/werewolf/socket`);this.socket=e,this.expectAnswer(),e.onopen=()=>{var t;this.heard(),(t=this.events)==null||t.opened()},e.onmessage=({data:t})=>{var s;this.failures=0,this.heard(),(s=this.events)==null||s.received(JSON.parse(t))},e.onclose=this.lose};this.lose=()=>{var e,t;this.drop(),this.later(this.connect,(e=Bt[this.failures++])!=null?e:3e3),(t=this.events)==null||t.lost()}}open(e){this.events=e,document.addEventListener("visibilitychange",this.probe),window.addEventListener("online",this.probe),this.connect()}send(e){var t;((t=this.socket)==null?void 0:t.readyState)===WebSocket.OPEN&&(this.socket.send(JSON.stringify(e)),["act","rename","leave","add"].includes(e.type)&&this.expectAnswer())}close(){document.removeEventListener("visibilitychange",this.probe),window.removeEventListener("online",this.probe),this.drop()}url(e){return e}heard(){this.awaited=!1,this.later(this.probe,5e3)}expectAnswer(){this.awaited||this.later(this.lose,4e3),this.awaited=!0}drop(){clearTimeout(this.timer),this.awaited=!1,this.socket&&(this.socket.onopen=this.socket.onmessage=this.socket.onclose=null,this.socket.close()),this.socket=void 0}later(e,t){clearTimeout(this.timer),this.timer=window.setTimeout(e,t)}};var it=i=>(...e)=>({_$litDirective$:i,values:e}),se=class{constructor(e){}get _$AU(){return this._$AM._$AU}_$AT(e,t,s){this._$Ct=e,this._$AM=t,this._$Ci=s}_$AS(e,t){return this.update(e,t)}update(e,t){return this.render(...t)}};var{I:Is}=Je;var jt={},nt=(i,e=jt)=>i._$AH=e;var rt=it(class extends se{constructor(){super(...arguments),this.key=u}render(i,e){return this.key=i,e}update(i,[e,t]){return e!==this.key&&(nt(i),this.key=e),t}});var ot="d09GMgABAAAAADtQABAAAAAAhNAAADrsAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAGoFiG8VSHHIGYD9TVEFUKgCEbBEICoGkUIGEHguDSgABNgIkA4cOBCAFg2QHhQMMBxu3cQXcGGePAwrCd59RSLMop4LZ/8cEOeJaz60+IMhsZwjVjtpYJlyUYmLqitI7pkuQlmdyzmd50E7fcdYsvyx/v5NPWCfIyCmfpQ/ZSoJcyhbrPuYMbBv5k5x6iSK5f/6rZ859gpCBIRgqAxTpC3tAc9bsbmw3AoQQQxICJCEBEoIGjxBCsOCB4kGsSMBrVAxvndapXevnVK9iVPykctRO2hNOvtfenwGffHM9WjAwoMYt363ldDnNlc68nXF1+2GJE37G6VN0gucLEFRu7RZRhifCn9X8hMhu+2BWI1UTYCYh+UR86gJXuOab+Kl6XsGC2zxSzdfgPJ6Ax9ZK616qphJV45+JFxhmDlVU98ip4yijZcx5wcvzUAD/h3P2b/ceyIEwerWtHnKoAyrgkO+S0bVsM9dm9olhpA7GED9nyRJQoa8ujrv/n02rtH7DWNaQamb9NJ5DLRkOODccIEQUcamqZXWpukdWW2MLrAH7wDBgDcpaUo8sP1ljL6EP2NlxRrJ1YFgEyi4CijCI8OV7Qbbvosti4vSCOLosPn+Kv/qAXfXfyS0Ye5M1iMu9Sebr/+5K1wzhCIcEuYpIEEnnNXTmIYpuPOxxDZKFH6S4d9dahsuWjmx7EcWrSChHqf7dKcBMABQfCAQCh0PQ0SGYmBBOnCDc8CA8eEGIiSEkJBAyMgh//hCB1BDhwiEiRUJEiYbQ00MYGSFMTBBmZoh0mRD5bBCFCiGKFEGUK4ews0PUqIWo1wDRqhWiTRtEp06IL30J89hjmClTMM88g3npJQwCzEAqAbrVNqk5wDrp8PYmYCEBxtADgZ54tKMJOJ9cJ7CAAALgllzljIIEBA2SN6mG5CwGZXKSHnP0iUl41FHEN17hhx0GQkEA/u2Naa+88MQX7rjmojMmfOCQvXbYZK1hKywyV6cW9SqVsEESURshqdrjqRoTc19FEMi4rMcb80aOEkurpHano5b92UrHtg/YXO7YUduF7zzhqI321k7gQ/mfiCnhlPonMHzvLJfZuSCny2J5Nr5ep+REfKJJgXFocX7CdbDuOP3Q4lwmNlaJfSgMKLagONxGjpDKzlFKCBwdkxM3XDwePHkRk5DxFyiIilq4SGsdcz0jE7N0Gawy2RQqUs5uG7o75a3adCIDqwDLAUsACwHzQOJSY5KgHZX+q1cu9zq0yJP6YSWyL/mcnfLMSygadIFfIKDzzgYkMP88PCskCAKmglPYHcDFV+xDB7MTWmaDHEr2yWMTdK1iVEw0VkbNUgBsp3g2xDHrLsIwZ3Br756tg5Zs7QiaOK51ugJ9mRrZC8OWEiHm9QaSmpMaR5cR54avjZHL1aBb5CwSLqO8LzTotBVHV3VZu/At976RGMflIwmWFZ8zgyOw2EsDPN0qjN8LL+6nd2eHy43CHrWMCqHKH3iN5xGKNZ1eoH25/+3Ky9mH/br5OcvNTF6bWVDKay1rmR59a3WPrU4gOgZ3/kfvL90OcTH8n5yVicewMV4cHph4b/hgiHt2JGaRIK84q8vOXLs4ImhYWunWAXPMfB2lLIyd1fh7AgorvGeQv1PioxqfO7Ues7ivK8gXzEOAnWY7eTlQHVzWYXoRbtwM7966XjSkycBpE3vCHr3hoMcd/MLApwqCXtgnp6WtFVFUzlmtpl02WzEvGKGUvdIvoo1S1f4PrJkIKOskpq8xZ2VNFvqO+auJLqd+eXRMxSJ2npWWCp5/3dBIhQn4xutYkSMc5MGzW2wR1nIUSAbf33JJ/jgDIj5/qBXIdMJquxd6zMMbwTI3M67JWBpeSAsCpi+Lft8wzVL80ysGEan38HUE4Lwi+o1YdlPKJzWzmnB/S+mDuCBoMiXhisI1+szIWkn7VvrrTTDaKC3Fx8qTJ9tryOKJK/eTYFq8rFdumC97fptLlDKxOFozh06ndg3CGfhvtHfbBGYzLUheWHj9AIzeM+KSYru00f8iXq7dlcPWx6ws5zbTDWzs4encLVfjFg+/KRKE4ZLO/JDdhgRtZqNVf8iH6XWLHcTY5PtiqeMwZZZ9sCtm7il2xPhj1bookyq2/NAkrX2hWyyAeH+f4TBwndqHz37EahGJHRDnhYM7wS+HoJZMqhL6aoS5Z++zONI+Goy3T+OAzYfPLDUjQeK3IKDIFg+xzxeFbLRPvKWybKyny34f9Zm1mPq05+OhGmD3XMa3VNwHbaklArGCOazrVTPNVah0GEm1b+5r6Y0Zi2ZQ6+EQbnwQ0G6tL/Zpa6puSOqB79Tc972BGRHSwY71HBTdc4ap3bJaHvoUw2fuiST9QvRWrfp+GroaGObRA3Gj43MDw2fQzG96/1abpfvh2crM2KqC9YHAHB8P14G/o0asRhBDFRtyxni/c5PemlgppApGveywndUr7f6a3QP9Aomi363dUcsT5i1sZZfUZscchFxpsJzVQnlINpp+RMd1ZgxGbPQ7i/Co8h6e9j80U8KZz6OgWrvde7wHSEULhh/gci4dw8/tkDjkyUlh+iGjRjgwoHW+Gd2JcBa+sO7w4hwKJYYdJQodM/0uDs3fEg76+goU7a33GfpEGQppBz8WXnTHwo7utUb7n8vrJyUFsFRQC4WcUdXVoy2oChczE2h9f0iJ/D/jvJX9W3El2asu3s/ig2PQHRLzoNtHq/4CEULnvDcHUf1QWdpvhtTx4Q9rm3EZ49/QlLtF/GVpGmwdn5TULK36Ztxi7Bzy5PHvUTABkjWo+mHDrloi4uyFFbEg6FUvB08WzbUy0pQo0XW+l/2nVCZsoQiIPuBmI/qsscZiG4xZYtxRy02YsM5pp6131lkbPPXURs89NwaVAoGjIBBQdAwYJiaUEw6UGzcYLncoDx68efKCEhGREBNDefPmRMIfRkEJFSAAJlAgVJAgdCoqztRCkYUJ4yFcOJoIETxF0nIRJQohmh6VgQHCKBHpfys5jac7nCF3dZ48fv9h/SErUMBdoVkYitiRVKqCqFaNpEYNRK06TPXquWrQDNeihVKrVhwODgHadHDTqZNAly6BunWT6dFDoVcvf3PM4WuuuXzMM4/YfPPJLbCASJ8+UkOGeBk2gq0IsLs3YhmbH9PLuD249mKefZjvPcyzH/MdIFl80BF+FJhtAgudxkJnsdBTjHiO3SHP7zmKhyQQG5Ay0msHEYLY0qTKML2HInhEJDJyCHcsVPiqppqrYJzn9UDzkGm4AVZGfn0hvKA1lRh8OdXHBPl/pW6MN2e4eYiHjcUXR/CdLhEvQoxoYUIF0FIIBysPy+NK4H/ks+P5+QN14biIeJ/gcoHnxwVDlnz23z8lQN19S0G8RQLO+UvQM3+qcSqvbP5rGaeipkJTJsOTJZOmiS22Q2T+xML6JBgvaOLc0321P+m19DzD3V1tan43dVkG8WfsrDa3Hh7do9kN6J/1iqRs4E12l9WjugP3+ZqoPV5ra1m1k7BkNVVt6zOdV3kBsSepfiT+HK/fodgQBDAzEYKEgqcAKlJhDBRM7LSqdcrvu9K15pmvzoBBDf0lz442WzfjFptwqwPY4Shu8xS3e96/gydkXIVWwIAEZKAAFWiAHzUVhjBy4YJE8BXJmbZ4osdlMRALcRAPCaAD/dQt3LTicwBnYmsv0NGNmI9RcX9moren/+ZzlAADEpCBAlSgAT61iKew8aMIbJHjJ9riiSYVA7EQB/GQADrQT11AqL6nWnrFgactz9sBHTt9TgixLnl/1H0k/eRG8a2jsKkQpp/zCjFm8+OiCJyiXsgYKzGAUR1NoQBcsCuBCwzOH7n6450Vra5bkexsQUARDFzzYaCUR6iJFbicSAEO/WfnJnK4aGAjYGNgE2BTYDNgc2AL4G4UyD1rCV9S2oLWRBzzlmj0+G0sEaxCNhB5g1oMdM3aimXIdDq2ERp8rBA3TtJXoZ+nAe7CrJfrOi/xgASMJp4kD6vgNCyVOZpYwOfxHuFHCg74EHJACHxgi/dJoPLVAcwHjsnRgPuSYLkJknfvhXVFTSOTA91VOW5h0MWrU4Ka9twZCIIIZC5QVDX2DOE/pwETO22FGkCzKci7ifFGMFPBCZzBBdjgChzgAg/4IAAhuIMneIEYFKCEQDCACcyQDBZIgVRIgwywQiZkQTbkQC7kgw0qoQpqAKM/TSAMOsr0zknwsYW+jaZhSyRjELuBY0gASGt4PyXWgQzHEFGsXP3LQAtSQqfZk/hqlopUhWrkuGBq8wMSxUSyZVbOgnfUFS7YS5dTnpXSCcZoxiZAUShx0qn2RqABEUACANqpoRiBQFiRKqdOIYO6oWzAjvLT5xCaBOBPeBk4FtgB/Y9WRWEH8RJu2J3/D4LlOKZ9MQJ3AvLXOgUsBoV4w2Cu0mAh6LnH1rYjKICBIuUJiINGmRhakEZHrLHLumTZVLTmm0khwcmuy/WonjSCkTCaeC6xUOwlloil4iixUdznfYuELXGbmYHFqEXZgVezMGC93ZxivtijIe31Z1vAyBCD/8/w73/+92/A/94H39wN8M0J6jSLfXZ4+uTUylQdIDTALr4A5DYAuSnDQDw9zvsXjNpgtQ995ryNdtip31nDdltjkyFjTjruhHUuQBCvlRnKYULE3AoBPKyKCHZY2wzY7obN7otmeP2MmcZE3omsKHgVjbtSNW+pwsH+w9zioq0+dcwq7/vYBz5xyTV3XbbCXqfsMemBK85ZZrmbnrtqrduWWmmfxRZZYj0KFAkNGRWOwZUzF2zu+ASEWLxJ+fAl5+cMmVDBNEJoKdWJFyOWTpwEeolSJbNIkStLthxJZilTrESFUhPKNWs0W5N2VTr4s5vypZee2WXcQYccgEDGjCPAD4C8BWolMN/1AIueC9C3gDoPoJAHD5k1viLZrh2R0TPxAvHhkgQMbRE0tNlnoIHZCrIJk6E+ylzFKaiNIZO/HMo2XFbydCcYQJMxEz0hNzEpIT4UU8xsUDKYEP3CpZmAGmg5a0fD2VwxEEAUg9kCAuJrAEI90YRMEhhwquY7Ow2ikoFtkv3c8XrozIbULUJmGMBKkexuMFvOIcMLUOEirRyyC0yjQXQdjPEWoiIRaD9vQSAWRFcKWWk663J0a4etE1g2T/rDwJfw55V6IGp0B9ucEkLwdWVGyqKDupNZwrfkjdvRP9pOucPQHIYM6knj14ONqiCpqpF2wSOj5ZQxbdJ0q/8hZe+GGlIZJTQrTV7Y39wkcH7s/tzoL/bbuj/GSqr4YxKTho4OUXI56QHk1ed8Vm23zXCkZtPMUQr0V0V79NSmipf5aA89VC8NqPOORt/GT9dPH/qj3Z6TUxZjMV3z1gKceK+paiYQH6ptvQ8v9xa8CMYS+J8TeyoiTheAsAkdQU/OQoIAGwPcwfie5yDsrgxGIYMoLpJFB1O90QeSuJ7ot+6fOwF9RPasjVzSDkI0RceVIDPV+0Zlv2MQz6+k9Mnk6lNEsUSnbvwW0ecaEPbnKeCvGbzolGyI63N1+Ci+vYBf8PAdTSfc5riUOKRAxx+29btmIF891BTsQMbl0AwXdhB21uxoxHdS2/MB7PAoYWegi1QGfSG1OsXkW75QTL/UmqG5dGOHab2HbBNfDWikonOZ/N7Ztm5wbwW88vYRN7pDnVllE2OADBl+WUKKSA/Ruh700dc8LFnN+73iAlxvwVVvtHArPm3YWGHuiYK1VhQwqxa2ntF8YtER50lvgMZABN+iGSDI+siidrRh6rfWNAnAHvI0vIK2OnqKA5PjxTFBVgfrS28xkkMgmTKqgGzEe3flZm9w5SY1ElOSeYK9otztd8mmoe2mAfuKwzhXCfIeTPa6OusUELDrJ+bxdFeo9BZSr7xW9xHYrcsg8D4Tmmy+lus4oE2xNssx3tqTHgd5P0v85w0jhgiIkmmAmK6TuUYz7AgU4TlQTVb7Mg9Z330kCaQUcRyMxr7nP+ReIIwB0UNBcDxwB89D3Ej4eUzX/AAiPtXVFANBienLBT8RjBHwv8yJt3yM23JybnYiLd89E9+pld09wbzV81PjManND+dI3LAdtGzCfcO/Yb48vYch0EDjiDkO7ZvMMmCMydnFe96KkJDlQjb5qehlkGsWKragJu0+EdbO3AKsfPrAX8j1du3hvMgPCESkHUkjGXUOGzrjTlOzbm437Z+Xc8F4AZGNBDzd1hsQAm7h4O/Vh3ujtyBcyIZn7CiGwXwqpIdu9XjopoF5vhOdLyjRd9E0jInePIHGqIojSJtD6TvPGP9La/LVMSEB9sfnXkan8OcoVZaCmIzHpIU2rgC1Me6crGMWRjTSW3ciSiLj9UadCAwjv/B8uJYQwN6fZeS4FFskz4QijXaxL8Sx/i4FzkZbXR4M7dUJ6yKePhMonjPFmESFSmZYR/knkA/M+plKvavphDWhlW/ncv1ms2iGi7fj/QDKvPeECaIjC/e6h3LMfLzRd0aATwevSILAHl1ad36wh5FSGZatRiBaJ8Eb8i8C88OqJwraFPMEpYJIpJPyo0lCA3BIseesyc7rKP6SwbVpp+RXM5EOyBAvkpqQDXpoU4aJPfU9D0B2F6JRsc1ReyK9NfvA3GzXZuyVvUcZJ3YIAGZRqRtV0YNDollV4SLwAWP6LR7Q37KNM5Q05+Fe2rB6B6W32DwcVzqgn724vuQz7IEIY7aHnaHzQEKf6+lBklbNmMBDVNVj+oECPFjfqEbqPDz/wJCDq7xvfChQIwurCIabUWyzJhEBGF/dkmgsAWEFfi4CY5XYHa5Nhnv+IX6z1WNgmk1BLNluUsuJRLsRTZn6MEvJRDJDlMuoXNCprHoCldTaUkOu3WZ+smsb0JRJT8D+gsM4QcHrhJSHjLXjeqb+4unG2+KFhYEeWT6vyuhmI0Uq0uCaqi4BIiz/EG2KrVmOad6TsDFJ1i9/AJN/5BUj+qTDrz+/Yo/budfKrXWqsxzp5kDhKRhMnjFf89AIRE1diSyJbjWW2wRuErRhyJDhllEsV8wcZUj8USYF7lZVXWT1QlSaqCfYSf8k3CePoUOqjzegz5WZHaxfgJv9s4KChBU6VGrKkyrIJjs6NAHbahMs0fRUb8ndU2bvsgvbahZm6OBDn7fNiX9q1k3tNvtLctTCqip98UiokcOyFuGLHenOTNCppuCYmqlnxRJVVdEdHWM0V4BGDJECJdGAC7uHHKJofbEC8HCZpSW3H1AsGRoH5aVCZkQ01lhfY30oU0uSoJ0NlTGHLc3vc4Eg5glMNkQQsbLlnygMfUhFvmqHth6T1fBU8/lANOg0C1nAhc/B77Elrb/L6uLwE/JP9lyy67j+Jc0Lz0yvw1bgaLvX+I0g+4q5b4vrVEt0JI7AC8cknRisC3GY2D482IgvRUlMEwoJKeYXLI1+RYkLnbdYhYzi48IeeQ0sdZm3or/34PjI+MTVrEv8SyVoc3oTp9AS6e7E1kCkYl8tmSQG6uaK57iI7BQuaicF0kW3Kyywy9gs05k+zoiTEW5MTkUEQZadp2KYHDHCd9xitzCdciVN25wwf9khfjvVhQkz2Z42hP0eeqxHVld1amSMtqOgzFgOO1Y4veAa+z0xEQNt7qens4yx02a1jxZ3350NOwAuYH38sI+Y7sJBJi3/mChMe+o7ZGMCRvHSz/JEfuZIcjgMw/KlAyZxtoTPSAyWQRTa4yY4p0oRB1KUoduV8c+HLQyoTCyzRWH9WMxdqPsSyewuhbHIprqX8u7OCXkYAm7+mHhAxbwaawPB2qm1T3tH7NgkRYPAwwdw0tkC2LsMC78xsGm4RVv/DOjB/OvHxC3ptz9mD/jvJm9i4kH+fOI14T/OHoJHBL+evZF60WfJZCJhdUjhdFo1n2r5E//paU9ECXwFK72TRZk/a5ILy+4s5ytmx8xpa1ruh5uXhDDdi5R6ylHdhmAidAHRvgEiSwL1Q9B/jacTngGpSA5C4ZGI4qJNPr/jPsSWpx5NOX2uTVPsIiGZ25obg73FxdESO9YCgLyk9XxhxET4KLdYmZdHFXFzpvOJ71qG7qT/gSXsGMThML+3enYTE4YbSdPX3+uwUu/fbjyDPERld92JXTi5EROuDRsT+ZbT/+7V0w2ch3eyzvW0BejuOH66QVhxc7d40m5yrtq5Lg4dqe0o+bju9smitDtwQaojm2AEsRhHNDxBsR8XONwBIp63ZWnuUgV4r8zSF+tCTBD2KUeGPR1n0ZnokEp6119Hb5A8LfwU+/SwdZHgLOnnyz/6qpnlmXBAtQnj/ISIl7hLof/Tm5ARUHAlSgP0fCmDsfUa3CkwduTaH889IY8Vzc8jyc0BKyxI3m3018W8uKiSiFTG76oKD73Hv7tu25cdZHvBRz9YeDvn7M2G4vGfnpBGZfC6ag2GhwdPNZAhqw4JZDP52y1du+4UF5Ev2YY7VMeEfLI5mimO4nnFpYscTXNrMD6cqV/zLOE+H7ZJrI9fPnXRT9599IjTUfMQFeRlevb4MKa+nc7d5yue9KIKjsILsvuvN0fa7/AQ5ZaB4UWBSH77D/pvRq8iuIgKuHx9vXDjE5U65Gl0ymRA3peqPlfzKi/UlUNhxEK+pZNOEJhOhe+Q4cZwYumY2L/ZFDeZHi+wDue8hoig5FhPVkZJxJfgg9DDnPXqDpD5F+rjkjt92veRxskGsL6e89+X4iQV22fisEGhSAvnRM/Okjbpi92J4691xMOGQAXtApv9fbEJocBbknBewBLXkjbSePohoLt+zsv9vdc0fFBEJtMcG2Ov2ctnGJDg2mIvRWtAAtLHrHEzkFXkBPgkAidF1u3SEDE9tEXpI7EBfWFXBmvS0fGJD0dm7gb0Fdk7NI/yWTDpR4f9TvaIqXwa03CTEuZHScjO8tRxxTFxnVltVK3aVyz0V9Liyu12QfdjvcEeYka7QnlufyaaIjEfwe6C0YpF/NCanJvy7hRPwDLBk345Y0b0vtp/BZOGe+0V6NuGqsh9aRIvt0q+8UybYCI/Vexf/nWfo++Oxpi82qYGren56fGiXsmkE0n0vkIfUJrf1w7doGLZ+O69cYbOpTknG/cnnkVPuE7veKZkpPC4icftEzLc2cLHytczkyVwDUMSaWKB0Yh+ITZSyPUMfM6EAoRJr2b8CZJcdEhW10Jv2vQC1Pzj32uZchZI7P9gfNF+FjEj9p6wu2ifk5e6rfGcFDqShOisXjXIJvLtaVBJn6eLZZbyfPxR733mtdyasSuI/nqe74TGH7+Tx0g3zxRYznSB0xuMKrRNUoVpd4Zauy/ESBST1zOv04rMe/KVF2g6d0wKbgPyVqPiwi4ODngWAOW3TZMf3aaNXWrbPJ+BE18QgOMxfvNYhvW8y0pGk/2e4V/QW58rpIrQ3UeRf3hAQ2xC4Jw7u1yTpgvPDx37DPpQqmJo5PFfq7Q2L1met6hAJqtlQY3ddUDAG3R1HaTQBmCzaVXhAiZBPCWAhn821bPt1PphJDsqDgcc5wa6i6V0UT6NUYiTLdnK6pr2qvxDi3a+diETyJ8B548TxrJMt8TyeeUE7vurH1aytLwUTfjVF9feaCYIhjEQq9d69hBc8gbYevJwskOis8QGqVpfulpVgRnhCYl585U5dqDMA+GBRm9pUmTA4cvve+O8M6pQv5CfN0sXIUZj86n1p1BHspVACURoxFF/DDcKEQIlrHDXh3YwJzl6tm9KD3ySZ9/Z1lI+/kn+Aut80V44gAsrenKyrK1psUN2e9RIY0YyklYXnNDmVA5rT3YezCna0tgIYpN2TuOe8TEqDzDXWCJWlpaCYNdm8NTE6b0Urd1uA0zVhTlCYMAn8XdUK6obHZ0HcmZtaWwk44CRx4hWu0NyrUVLQIwnk8Zi2QgwMBJivJJ9dm0d7fVRfqtXfKfgpil5yuzpwBsXozQp0jDzb/buMoLmN5MQKVla5tcuP2rUlQ5ZHVTzDG2Gvd3aZ3UeU2t3msF9+LbDyNu9mSACjYFYw55GHAO9Ovzennkl0YulmY79tuJdLS1FOw/ZOiNqWPm828gBnG1IspZIwjJb0iNXVZeFDlelmsHPyI0+ChsDQ5wJAeEUCt8NiBvFF+ZFsjJfuULeGW8zORHGUpP/99YcYRCCEStn8pvRxr3fUYfdwRf+ydCMVL9LcjdJ7m16t7UizwOcXtkWobRZYks9QvFVISauLWgzalbPM/fr/N1yhFw9+79nRBbd+98EyQLTl10Hssugvj6g8nN2/VYKTvLuD7Mix/7lEPjzmz1yI3TEq5rAidD9vMw02lP2zuTZ54eLx5RnnvhNSH3+GrVRjoLGW0BI8wLIyc0E4gTuo7E6JwRFneudnfBYLW8Ul9j1VaaqSRM/8qLs10U/lUzuDL5e/6+5zy1tVAjOQJyyPJKqjcWdXAqdURQars0rpXfPK6HgSdkEsBFBiGBEXLgIG4g9k4YWj2yE4JH0SLoRRlkWv8JSwG/bKZ8igA0CDY4lPclOQnGJENgIHJ/sPmYr29naUjZuvFtBKZSmdh1OqkqPGLHbiVAiyVTdEAxYvDK5Jj2cKKFEsrmmIThOhb9UU01Ck8/dzd+f1ld7wKeT3UffEPBuBSVQMjDta1vRp6llN+Pg1KSoctdvqCucxPk68Z5vhB1HbGW7WlpKx9/P7z0ssTJYDOf/Z0pMjSmxI9X26JHG9Jztp9YgJ7aO9voqXusVrxT8NKVAmZv/kNrQcyeQEL1O/s9qQF/pzqsPDs3jsv2ydRE5/ELGQQIENXuK18WImU761NhEMBqZZHIIc56HQHALmBTSkU8WZxDAiCH+6L/XYQCx66hDOgDfRRuP6z0iF3N3fr1Gk8tFfbN1EdntVitZG6tiicpjTBcofMC8sqaYkc3OFZb7fqkXLOJ1kWt8FmYHhWWWahdxtgptAXPsCSXRs+T+j2OF3rfHbW5SNTEz6QdE/LoQ0FcWBua66pWypDCFJCspaun/DTiSMS26W6ieP0pUhOezDYHL5vhqpU/lt1UaAmMT7n6tc/gyFpqk08MdcCcjxkRmprEJl6PEtR04k5xd3323mL6MCE2NS4gyRfCYc16cmfMwKFtGKh9o7A7IYv0l6fB0uohrAvLyNMd0kJQQJNKtP9KWpio2GULSC5VknNPpBhsnjq8/3o8p+hQLpJ2jdFX1M6w5MpBt8xdma3ANu6j567A71Sr6aKd2zXI3tx4C4OREUlBNXkRMrC1UVW64ZP4sy9jVlzCrflWCuTPrLBaDcX/kgjMQixHgDGo5GjP0Z9l7pwWaXS2TH35Oiz2L9vybZaYluz0TXCbuL7v5q+v6AnHfu+PYb4y1xCXuehZ8P961/UI09tPXLhVf0+H9nQTu3jlTrR9/q3r7a/vKBydtsNpBI9wrjlSydfO2c3DiLgE0vKIde3edjbEBq9/CbsP3Jy+eeP/8iY62oUYHE5iIfxAscQjlli/5iSFnV9IH2NssEYvIJYCJs2/tSgIYWEcUzXsffWsQs4htv1X3XQobI1giAyUbHWrMYgED7sGJG21DzNcL53br1+vDu9P/HPT/KHpoLidE/Iac0P5dM/oe+kW2mEWkmO3g1nrHO9vJiJ/c5zEUTQJu5dm9+OyVZYoJzgU/0paChwryNp+rn97+v74kj510cfJZnopBdDY3RQbkfyMR55DN3n/8k76eA6dcaMRVAmg4E1OYGun66p3l9Vu3qbf38JIjshkZc+Ge6QkO0BDLEDSXU9Afs70qlU4jLhFA5VZH/MjLH1Yj/2rCCIQGLstc5uHy/8mvsuS/RriJ5ImZybh1vt+2y84Y7fZe6dHdV6Jzk1TZZXk4RXIC0L178vJQ75PeVM2eShyXgxwtDxPU0jz+gv78vbIMuk7Uo5L+4fn+B4kyhT5IJUtIlBe6aAqBwwG174HYEB+jNV6Ec+deo4sMD1RzEb2m1jZsQ/nxRgLBEf40GX2IUX/iIzhCGKHnL2K9yqAp99Q1w87kvP7Kitz+nZZWY7vADtto/FkNyZbkMoO6Jytb3VNs0CFJRcrwcnomOPIbxkyZy0pKMpeOJTVM8VKLlVDSsLK3t6G/BAIqrLLZtlEbykswE8AIz4mLfIVSmDxgILbVm8OPR6wHPkR5ns0GXrDSCm9UL/4eVQ0mn+TIr8nfCuXv5Mrtfp8e/l6pl6gSrttKbATNe0CM5s6x5aHiQW9q+LZ6Ag94fgytDOXX0jz/6vRJt1jG3GlyJeVnLmLsYDTVJpRfl/8plP+/igQbLjWah/NR9bGK2N5IJ5QvzmLVIfw6muvu8Dm+cfjw/3HRhxjv36v/Mj5KnuYBI3gytFYGFRFWzunttJm4pExPtalUp55ry1Z25epixWsnhqCLY3dj4QjODKAuTckP6/JJssMaS+ZARUVm/zoL9OfbRmw026htO18ukC+eiU8kgN5VZBgl/84IdMRWgngjAXTcfylD7SN6Yuv1/L+QmID2hAIClLgOA+9n3rAU02yHd3wtJwe8jDpYfFcIc20zDkT4zEWefGAktoffRIXBdGAaqk9zgYBv6dATC3B/Fj8/v1ptCW9og/2tieH5/Dd42U12ujyCpMMoTgI67kkw+E4UTAfzep6GK7ccw9OIu4c+m21qZaoeCiBOSwpZ95N2hEKQPN1+T0UOfzUfe9cXjBYgU30oHt5/ZA/3Px5C9AgSEgnkz0W8YZTiAiJaLHfTrerC5AEjUmq0HekOfHToYXwR5jYvC/jgRgFnK6nVjAPgzKTg0kwmJFQQwCRI0X5N/MNhETGZHA3NuzSOpCuulJ0IO4WvNn6TXzmmbqx9Z/R1TU7hAQtxxOJgSmYMweI+gcIqC4Y3JWOU47EWApyB9w93JVnPGnABYofY5fKV6+6sfBOyDYqYv/oYUwG/ftvlpTGxKQS4AJeRmvMTbxJYXGldqCjO1LQlmzUOI92yZui1gh3m5OA2Pf2DlEK9uicnV93LP0rHxhTog3tzc4J7CvTQMS+WOzfW157epyjNDCl8TV5QJXiz+u4LF7DhXG9IbBPUjFlyBu3lOQObLY0p4qcnWB+x9v8iii6MC+0BW76md1aCJq5gAGw96hoq7w5Hdkf2t7v8H3nwuPTjQ98rdZL/rueX5xFU737xrs6FePdf0mE7awlccWcHVhEqrMU9/4LX+WWZdmWwxUuoyc8NrCI54+D21ufdQmUAQYlLiFSBxkC3jdoQfpyZQIg1GT0q/hMXxVEieTkfJU/xXgi5DOCHqSprpVKdwlJq8nIDK0nONOBQQv5cFRBA58YlRIaB3uDUbRuyIfx0Cw50vG0C5/UOfIdF/BXMAfR1tsf4cclE7qT/8mBOZfp8RWGmui3ZrHYYYSNdjzjMyZ5CsTRLVJ4+qCcnN6jXikRF5epVvbk5qp5yS+q4b88lkpyS3DI9jHuaOHZSrqdC7xGUkqlpcVkhSJX9maNNC02RwK8a/dOcH6SrfDyM56hXDd9FaH6iRj35243ICbc41VcOhoa9VN5msHBgzeg2LOxx82NyGrlypvhZCxIaQthW2dDpMg9Ha7hhOEKYb18CJQdoRZjh50rO4va9DkYPHvRHjHo/24XxrWJLWVtgip8sKrNaYVImM5Om2vh/fkALkKakBIRFrfN1V7QPFQgCcrMyggxpPq9pSAMb2nJyV+XWY3Kj3OBbT8cJZAdWFSKow10/Ci/32060koen4oW4NYRgx54rcXp96ELZbnYtDt/l9xTl1KRm5JVD3hL9/IZFc7pXDfU2LEBDUXSDK7Dg0+LA4tqJC6QyiY1eREzYdypBx/ArPfDxPu2nWPtXPyV/9z1n6u0F4qjkwGE2Fb9yEL9wpiv2Tr/HASpiaZzmfBpkmZuX2SP+fNDiMuvyUTh8WoALm75HaBdWBn33xbE1B3e9g5H5ZFx9Czagwrl1LjTiFAFUvEcDqZsPbhIADTE/QXMeg8f5i/L29eXVCs73sYGO+IJgeNz438m34xeZKUit9j30/E8eDCKcADp2S0sgAXQurTv2oPeqxyAL7oVie6EfiJndf7yfiu4otz+JLuSdNC5hPcquMjmPsjzNlueFr8Y541ZXYCA+zvX76b4V3Yk+eHwKqJ01c3Tv6fFJBEIH3n/knXeAi7rQtwFFJdDMKjpEM8uj5Wtdx92wqOqPZT+MKj79mPss0Vud8IQzpwYLQANoxDaH6aJrIw6mSdvcAv14c7N+3BI22zxF0DffPy5+fPt2DcfFwn/XQCnhxmVxB4jST6Y3BBNC9x+9Me4Mzw2Hku9UY+stojwXRUqHWmdLCPYvMmZlJKdGf3nT64IFIaKeTxFzCyrz6pIa/GvVSUmZ93WYqcgG/y0JqmUR5hD5v+apT0VGzhO/5LDYsPJiQ5dkMfKH4GyjODtOVRAeE27O99YI7lgV6jS9y4z55vOReYiVkA8x62VgEA3sJybXD1ztT6vs9WgZJoTtCuLeNq4Tl0644wSPxYMTEVyOR3OW6zJWabS6XIUmm+oadXM92ikfCPosLKt3UqjKokpLSppLT/NcYs1GOeLoPQT8+vAij5acqNmuKzIz2C2PFf4v2JlB4a4G/ep1z/+r9fouhZHs8kyaHZcQ2eBIyENyYY5RNwC1ZeHjTV374sB5huj39ArWbb0hzQosDipWZP+7uFGQ7VUsKvZI39/lN4VAOi0mItcelBBrl0enhAWq9VbpN99+LWfqCLXTjh0PFV4jg/9vz5DrNFJjSIJh1hxVtqrQNUkhNyKyh69mqX3L7sVlmyBRb11dPvi7lzC8vE//i16+zMcCS/zCi9xbcqKaXJdZs1wcD5X+z9lWFdnVqF+99tl0jeqLFLrF5Tff7BgwRtU7YrNhETKyeXtp+HhT9944CK99crkAfgihMJnerFbK66GJnGNkBlvM9WJKWAwKGGK8KzrSufIgs/sHfr6B+qVFzcLUaYrvRjnlgT450uJr8fUb82avDIdtVxNSggO8pKyqvkVD8pBQfY7YjqLkXzPc/1JI3oIHuW+dVNW9EJnGKO6z1AYOnLyyJ6Wu9InuZNMMYSO3koGEccmCYQWkdoCyj8Y5fpqm+UY4JBxKrB5pogMJ+RkyGZ+B3ZWIDH9lSkiIMjVDHhEOAm/XU3zfMK2/Il2v598n/sJs14SAwPhs8Hl4yz99a87cmSnHpbiEuZWH5el1lz/JkD2Wvcpnbd15k2GboE0wbdfsTjbWK951q3x+tjcZMSAoGDCyGCJv1V58V3sZJu+6kSdYIc83WTM3P9c4TVC4E06a3+ZEgqL/WQgT4tqczn+ykUyzbH5qVNgcgWG391TDEtxrzEsU6qLnpJQvgySHXPSb2HpYfsXrgCdKeXlt8vLcRH6okhzI6oL7JzW9EPpq8ptf71+o938ve4GmQcSgka+hjdLGM5N6Wo1dndjYNitLLCaWTyY9nR36ZUf8pFRYTaIl+jFCdcEh2tQ0Yo+T1/60Y78XrT7wkiW/0iXy/qtefo0ccmy4Tt0BqcTukjaKXhy52JP1THSrIOGLmAc/nqRs8Glgum7lr9JSLz6+ToGIk6WmnKsOtNwi115+BzFvFG9gcXbqfmayJEpdVhuVy3ucR8kIjqFbBvMnPmkYIRJDpKDfzZHzciuiFKVaX4Z5Y3H0xDHizi7wfJJb88WVIQphJY+lWi6cJc5uTElbwTBjWkVpeVQuT07aDXppCD1xpGHvezWDdEtMMCXD9Bi67v5H1PjdqPcjEJDfDUCI+j+o5kyGlfffmup9t4IdaZDuN3ScsSW5NeUmt0tXmFP9llrqmhPNdPC8n2+mNyWm1LnmVPMwxdI+OzfJzXYmSdLnF9KA2P22muohVhwqhtg3oW9AZgxoaQ1oBZnPjWtLiy8WnW2nX3pshnsbu77UXny25OJS+jXIRLWBi+mHBx9GgOTVcQGeFaAzStoDuvepbU9P1AFpTh+R66sTciLryOWfvdYDYhWxsLs2IrsMBuNTu3NyldiZVh5l586spHwbbeDJiwq6Z8+29WYjsWk+gVl44keDfdqLDuh8O9YovERXjglPK8ZWNLojunGlOx7zvoZXzCsKCSkiksQt4hZrQt7SefN8jEmmXDcO1B5JNJlyOJy1gL/NvXCdpabeb6WQ8BwoPRmUJcfK+xu7zC3eB8LiIcrcvODYY1//7uWl2yCO4qDtQsPTbYr/e0OV3Ucy9CyCjOL08MX2ipXhWcoCerLgjXIxEbPf+ZB7SHZgVI5Xh9ns1RmdkxcYmVWcwbYSMJiYIsxnyDOXh9vLIxYXjVW/rnZKjJvUQer5gAMsq1MKNv6x3mXT7/hfN40EIVeWeq7CKsDA6YooLotMJulIsyQWWTcBc/8OdoRYGAuxPFK2y2w/nenxvDxWzotiTmbsXubRLaqNtyousnjNtGJ6yzXFtXT/7YrtMOuBdpVQ1/qr+2A1i60mnzgdfd9Tf9vHvdHEtI4SIMtcrV199bDrftdHgF3ds0t0D4lgG+/UviC7FbfqVJikxDmOseD4rbYjOWqJkiBbTWiJO5HaO1pw1Qeyv3R373oIY/XnFTydNCcWE1lEVnWR1WwsZeQyrNUFJpGHMhU3EAZ2ivsdpQXX40bX1NDjGcXrto2cxyzkc3N9fnZVZZ5z3veOWWkyFeNZeFZNkdWcWMrMZVirCgy2DxR6BaRoT91y8OCoBpoimGt9843+N2DbpDzV6T+qzzAeKEgrC9LE6UKi8mozk3QZKaLi/JRkDU63V6ENPJ/Vn+3Af1pVUh5RExMk0xuVeZx5zW4u1QEFqYkOqTWwnFngZQ71Twn1P/XTrAy1pCs/+7yLiyz1RYZAGZYeEJLEy8Wyf9v3LceJ+IFg8W5A69Em1to60zZyKanAvHPhnA8TnhNLw7VV8k/JY1pHc+IYZRa1ILC/vMDMuDaX3R5f0eCTVs4rh4xnz9xD3h2Wzz8E83ZrqczEpWfUxuRCfWDLbxa1vw063A2ilOautWlHRMxbZ06d8aqMTHRCKMC9RaEy/vQLWmO51O6TDPaT2hYt2PdrS4xoUdg3mbI40m6PXJySUghIL5SiF7ME6h3BeXnBDr2eCRMupKeTLiig1/y/Uq0zQqM2rjI+gY/UbK1JWezmC82UiMz4OP8p72xtZJlsWpFUlEazQu8G/xX+/isFjW27cRHnGgcOnDhAf6rS7dp3Z/5qKStt2+LaUzvnq9HUCFtASKaWhtNqU4Yfpp9Tp4s8pI+2BC9/dQC8vaD3lCjohUj0IkgkryfEfmcUUPQZPegEYNDZ0K5uj24sgE4HFLoxu8/ZyelcGTWJfciBOgsCmn0jSChQJ9g6fzcK13oW+JAiNUrJX0kQdvWDBNds24t7iDTOlhcbKB35pOGp3qzdhA/rHM2JZvS80fV8/8s3SGJLz9LAS2767FKD7mTkXOj1b7Bkl2uaFxTTcgRpEen7vcwFEttQITnDPUObdWBzpO6vW9B38krolQ5wPu48wfLBMC8xicbGDS3XuRhgaA9QQ6kHqIDB5umYcBaJMCxCbcDZmyi++YOwm46dzAU3EQZktCdolQDITHQS5uKMnsQ+cHmP53G9bMRVl7PgeKboerhzm28+7xOqtwuQYYs9RePdMBI5n4QASI5mjG+Un/Ppt6/q4No0w7PKcOTdpnsmicmdCm5rKiqdLkull70SDPR9L+Xy3zcCB9SjD6yzBnHn2DRmEe52aga3ffM+D5IB5n+aPxy/Ib5m40Y67NorkAiE3gKBt1AguaO6QL5XGMJdoUJhqGC644PzdDU1yT1Rcm/g3WFDVQBsnWHr2MC+XxH0ta/0qSroqa/v06/cbrsLb7vxPhO6fwY9m+lFpn/Z41c+P+bR3TknmB6Z87f3+asX3d3rarbChcKKFsqGuvL1BVevfsv+oZDiklFE9TOzQllUyikK1SnECdBlAAFA9SUsAbYGX6nStRSPUgzU/TjR6p6q4OCXGXZBt/Q8hL6Zd7JT/MsaNjAnUpDiJMkVJ8lk8LDSdwpPOqTwpL1C7NzzEkbBLiRa1ZcwBe5Vj2APpFQ9hu1g87yE/dAgq6u+hO+BXfUIjoCh6jG8B1bPFFwGjhlpI39gRI9qW+kR5X4kfep+7P2TeyrumPsF62v8UjkjG/HD9D8MszspSTFLLMUs4YpZksqZ8S9vHgWGldYqmdKwkikdMgp9SnazaELw/pmjRpGl1KIUQb2GIIjBihmmFLnaZ0Cu9dSiGIDZ4AhvnzmiNEjVSgOU+5Q1Nb9htqHlfqMN4Ur5CdKWogBSWJhu6lmG7P/vRlIGqXDh1+tCKYDlaNl2azDUb5VM68ylKEDBeCk7zgVA2IhKwwzleLDk3d1HXPhfIRED6JE57ColMDMsBqYxyswPvoibSXHrQb4t35HvyvfEfW+yNf5kNBB4QEgUKPE5nJdfgE2u+9VB68642J24I4MBkVOQ8LSA/Od3YPwA6tfey9QV6lq1Wd032WKBI7Ae1zUKUIfs8YG6Vm2W9oVzlak8h3pYIKf29xq/t6EXC0aFsY+oW9RuPEBawe296lq1ue++IYH6GqGhoeLx1qtqla4a1PhHF5GMgFpaVY8AatHWq2qVLhlCOQmI7ci2ofEWnn2bMfOar4n+buN/9a5FfFDxfetVtcpQjS6RwKSeqiru4IeyGlHVKl0YJkl/mH2kGB18x3Tz6zZJKa9b4AEztWXjrYlRKqvX8qtqv4slIQ6KFCWRYszNeqtIyjdrWktRkqzvCIqxwH1rXa9X2d5rFe6LlHWFl6MmwxALdiwfdqba7ctki/xYumvaR2wWXOgs4Zusr73b9lmONcz8c3hdW1XO1omMdYWujeVqiyFAgdXOGYhUTjF/Uwx7BXj3kPMR8Pm6GtLM1P8Hp9L6DgQFChDwaSihyZoBktKEnX+xv88bmro5VFGybwyzximaAYHBghiKZ1TdKCfUxhiV7DWLAVjJlCxErj8yULf+8QG6nBc8/2bBRoN0TEKmqFGBtZyy26jrx871/rPdjNVhpHTG+mqofX3w9XCYdWZIAV+XH9WSoUHJto8fq4hvHSQJFv7E+/mHkgAPHqFfylMGuXIOYtcYb5M7Xs/8b+3kU34kXTr+bDq4BS8cDj78ZBZZkiqasmZ66mr+hUHghEJvdeUj6hz3I5o3vu3q8br6h1dzx/Ngp6V8akhQVs7maGCFWGoDaikIqxP9yptLzSLtRzWodDidwLdekzSbR0ggyWrlRTg75o1/sw4/S/jlADwtIkyR+Z6idpKFCVHQWfE4Wfxx5pjcQssr0jSQukrsezK75DcgF8llj0d26vbIs0/haq8WA5MQA/6LPBoTrYG29qcUOUOy0h98ICuOzl+gduRZnjQVRFGXhjpJdHHvJtMEeU5O0M9Ly6Y23SKgvsHJnrBl3HuKTxCoJONeqxh/4BeHxmoSxQJ5vkv251MC1+EpnM1LWAC1/EcPsbANzka6QMYBHMABHMAB0rIOFdh4tekAHlk1VgJvpu8+BPhBE2ctmBvqcWsoMIP5MMgEB/CIq2oHBMOpHVA0H+2ACbBiBxIuxw5kQjZOGan67VnCMUIIejGBCJK7Uvmq1KlRq12Qn5ot2kRREeu2c6hzvL3yICWdN9o518yhhkoGk1QGdZr0qtIokF6zRpXyVHGgSzVrIqYRRN2xNcrEGabuaOkydBSJot36pc3ADX5tix6OCaH+hFpExXIcVNn9lmTl0KxeFTs2rtMxA0TzSB+8mHxm8JorNSZ3qBDEjvFnU0lnlCybgT9znkRZVI1Ofyj+BsdDNK64H4ClTAaFKyocZnfEKD9SlWRek6ty1TXX+VNQCnDDTbfc/lymEx6smsYdd9W4b5Wjjgnxs9BPbIo+8Dmf91/QihItxo9iGdVp0Khek9l2SGTSLMkPzFo4tGn9NKRvlOpL7Tp16fiMpysyU7csPeaYq9dO87wv27QcufKslM9mvj4LLVCg0CxFfnJCMdfPmdI+o+lfFnceTnnjD2+DISSEDFttwxRvOU9ODiLZhcLFBRLjyAhe2PRKlImTgI7hQx9wDgX2O+CMz1zykY994lMXYZY4jRoqLLVeuQli3kR2+8WvaFjWwPko9cqAxVbot8wgnSGPTfnKsCcMHvnaw9AQHCEQOsJAmAgLcUKc4xJ2XMOZRneEo6qzCgK1o6lOrdZrpapRQmI6I+nHgX1GvNze0V71t4tZWnuIOhzmaCLmqjVqJKvrmtNeQ/H/yMysYpS6oA9h02pL1aE+zDBYT4e31zVW9rXuBDKz9BhpCAAAAA==";var at=!1;function lt(){if(at)return;at=!0;let i=Uint8Array.from(atob(ot),e=>e.charCodeAt(0));document.fonts.add(new FontFace("Werewolf Cinzel",i,{weight:"700"}))}var ct=["wolves","piper","white_wolf","serial_killer","mafia"];var L=(i,e)=>{var t,s;return(s=(t=i.seats[(e!=null?e:0)-1])==null?void 0:t.name)!=null?s:""};var _e=i=>!["idle","lobby","over"].includes(i.phase),dt=i=>[...new Set(i)].map(e=>[e,i.filter(t=>t===e).length]);function F(i,{text:e}){return i.outcome?e(`terms.outcome.${i.outcome}`):e(`screen.phase.${i.scene}`,{count:i.round})}var ht=(i,e,{text:t})=>e.seat?L(i,e.seat):t(`terms.verb.${e.verb}`),Dt=(i,e,{text:t})=>`\u2192 ${e.targets[0]?L(i,e.targets[0]):t(`terms.verb.${e.verb}`)}`;function pt(i,e,t){var d,h,p;let{text:s}=t,o=(i.phase==="verdict"?(h=(d=i.result)==null?void 0:d.ballots)!=null?h:[]:i.ballots).find(g=>g.seat===e.seat),r=Object.entries((p=i.accusation)!=null?p:{}).find(([,g])=>g===e.seat),a=e.role?t.role(e.role):e.side&&s(`terms.side.${e.side}`);return[o?Dt(i,o,t):e.voted&&`\u2713 ${s("screen.voted")}`,!e.alive&&!i.outcome&&s("screen.out"),a,e.present===!1&&s("screen.absent"),e.alive&&!e.has_ballot&&!i.outcome&&s("screen.no_vote"),e.leaving&&s("screen.leaving"),i.mark===e.seat&&s("screen.marked"),r&&e.alive&&s(`screen.${r[0]}`),i.phase==="deal"&&e.ready&&`\u2713 ${s("terms.verb.ready")}`].filter(g=>!!g)}var ie=class{constructor(e,t){this.language=e;this.catalogue=t;this.ruleset="";this.text=(e,t={})=>{var o,r;let{entries:s}=this.catalogue,n=(r=(o=s[`${e}@${this.ruleset}`])!=null?o:s[e])!=null?r:e;return typeof n!="string"&&(n=new Intl.PluralRules(this.language).select(Number(t.count))==="one"?n.one:n.other),n.replace(/\{(\w+)\}/g,(a,l)=>{var d;return String((d=t[l])!=null?d:"")})};this.role=e=>this.text(`terms.role.${e}`);this.join=e=>{var n;let t=(n=e[e.length-1])!=null?n:"",s=e.slice(0,-1).join(", ");return s?this.text("terms.list",{most:s,last:t}):t}}};var It=2e3,ne=class{constructor(e,t,s=""){this.link=e;this.events=t;this.catalogues=s;this.connected=!1;this.deadline=null;this.wanted=""}open(){this.link.open({opened:()=>{var e,t;this.connected=!0,(t=(e=this.events).opened)==null||t.call(e),this.events.changed()},lost:()=>{var e,t;this.connected=!1,(t=(e=this.events).lost)==null||t.call(e),this.events.changed()},received:e=>this.receive(e)})}close(){this.link.close(),this.connected=!1,this.wanted=""}send(e){this.link.send(e)}async speak(e){var t,s;if(e!==this.wanted)for(this.wanted=e;this.wanted===e;)try{let n=await fetch(this.link.url(`/ww/words/${e}.json${this.catalogues}`)),o=new ie(e,await n.json());return this.wanted!==e?void 0:(this.words=o,o.ruleset=(s=(t=this.view)==null?void 0:t.table.ruleset)!=null?s:"",this.events.changed())}catch{await new Promise(n=>setTimeout(n,It))}}receive(e){var t,s;if(e.type!=="pong"){if(e.type==="view"){let n=e.table.seconds_left;this.view=e,this.deadline=n===null?null:performance.now()+n*1e3,this.words&&(this.words.ruleset=e.table.ruleset),this.speak(e.language)}(s=(t=this.events).received)==null||s.call(t,e),this.events.changed()}}};var xe='system-ui, Roboto, "Segoe UI", "Helvetica Neue", Arial, sans-serif',Se=document.createElement("canvas").getContext("2d");function Ae(i){return Se?(Se.font=`600 100px ${xe}`,Se.measureText(i).width/100):i.length}var $=(i,e,t)=>`font-size:${Math.max(1,Math.min(t,e/Ae(i))).toFixed(2)}em`;var re=class extends b{connectedCallback(){super.connectedCallback(),this.setAttribute("role","timer"),this.requestUpdate()}disconnectedCallback(){super.disconnectedCallback(),clearTimeout(this.timer)}render(){if(clearTimeout(this.timer),this.deadline===null)return c``;let e=Math.max(0,this.deadline-performance.now());e>0&&(this.timer=window.setTimeout(()=>this.requestUpdate(),e%1e3+5));let t=Math.ceil(e/1e3);return c`${Math.floor(t/60)}:${String(t%60).padStart(2,"0")}`}};re.properties={deadline:{attribute:!1}};R("werewolf-clock",re);var P=i=>c`<werewolf-clock .deadline=${i}></werewolf-clock>`;var m=["M179.3 38.94C154.7 77.7 142.7 139.7 168.4 185.9l-16.3 9.2c-6.7-11.9-11.2-24.4-13.9-37.2c-34.5-6.3-69.42-7.5-104.98-2.1c34.07 10.1 52.77 23.7 76.68 46.7c-26.82 9.7-60.25 30.2-92.93 70.2c35.47-8.8 64.83-11.5 89.43-6.3c-36.94 22.5-64.06 56.1-88.34 114.1c35.9-17.2 64.89-18.8 102.94-18.8c-23.07 32.7-35.27 77.2-36.31 112.8c24.51-26 57.61-60.2 87.21-79c3 29.9 15 58.3 35.9 85.3c-.2-43.9 10.3-88.3 31.6-133.4c-18.8 9-32.4 18.1-49.9 29.3c6.2-27.9 12.4-55.8 18.7-83.7c-23.3 2.4-39 10-60.5 18.5c16.3-33.1 32.7-66.1 49.1-99.2l16.8 8.3l-28.4 57.4c18.4-4.4 28.7-4.1 45.7-1.3c-4.5 20.4-9 40.7-13.6 61c65.3-36.2 148.3-45.9 226.7-50c7.6-12.9 13.8-24.2 18.8-34.8l-6.3-24.4l-24.4 30.8l-7.8-27.5l-22.5 29.2l-7.5-26.1l-23.9 31.5l-7.7-28.2l-23.8 31.4l1.2-41.1l22.6-42.7l7.6 28.3l23.9-31.5l7.6 28.2l23.5-30l6.5 26.9l24.5-30.8l7.8 27.5l24.6-32c2.3-10.8 4.6-22.4 7.4-35.7c-55.5-3.7-106.3 4.8-154 9.8c-38-20.8-80.8-26.8-121.9-18.5c-13.6-29.69-27.2-59.38-40.9-89.06M325.5 158.3c-4.5 14.2-13 18.3-24.7 20.6c-16.1-4.4-28.3-15.5-34.4-30.2c20.4-3.8 42.4 3.4 59.1 9.6","M254.563 20.75c-42.96 0-85.918 16.387-118.688 49.156c-65.54 65.54-65.852 172.15-.313 237.688c65.54 65.54 172.15 65.226 237.688-.313c65.54-65.538 65.54-171.835 0-237.374c-32.77-32.77-75.728-49.156-118.688-49.156zm-.157 18.47a149.3 149.3 0 0 1 74.313 19.968c-13.573-3.984-26.266-2.455-34.22 5.5c-14.437 14.437-7.796 44.485 14.813 67.093c22.608 22.61 52.625 29.22 67.062 14.782c8.523-8.522 9.706-22.468 4.594-37.125c36.352 57.684 29.586 134.6-20.69 184.875c-29.158 29.16-67.353 43.773-105.56 43.813c9.436-2.3 17.762-6.732 24.436-13.406c28.885-28.886 15.64-88.954-29.594-134.19c-45.234-45.233-105.302-58.51-134.187-29.624c-4.052 4.052-7.266 8.723-9.688 13.875c3.092-33.537 17.473-66.222 43.157-91.905c29.198-29.2 67.384-43.737 105.562-43.656zM386.97 319.28c-.205.206-.39.422-.595.626c-72.78 72.78-191.252 73.155-264.03.375c-.278-.275-.54-.565-.814-.842c-11.987 9.483-18.81 20.384-18.81 32c0 36.523 67.315 66.125 151.343 66.125s152.093-29.6 152.093-66.125c0-11.68-6.97-22.637-19.187-32.157zm39.717 54.564c-22.225 32.29-91.192 55.906-172.625 55.906c-81.172 0-149.954-23.46-172.406-55.594c-12.638 11.3-19.72 24.052-19.72 37.563c.002 46.928 85.546 85.03 192.064 85.03s192.97-38.1 192.97-85.03c0-13.637-7.313-26.498-20.283-37.876z","M48.906 19.656v10.782c0 103.173 10.53 206.07 41.313 289.53c30.78 83.463 82.763 148.094 164.53 170.563l2.188.626l2.25-.5c89.686-19.12 142.322-84.028 171.187-168.344S465.78 133.657 465.78 30.438v-10.78l-10.655 1.53C323.26 39.954 191.452 40 59.595 21.188l-10.69-1.53zM67.75 41.03c63.242 8.536 126.495 12.792 189.75 12.782v184.532h174.78c-4.905 27.572-11.31 53.747-19.592 77.937c-27.348 79.884-73.757 137.33-155.157 155.564c-.008-.003-.02.003-.03 0v-233.5H86.53c-12.87-60.99-18.277-128.81-18.78-197.313z","m89.594 18.094l-10.75 10.75l.03.03l27.532 333.563l-83.03 92.938l33.25 33.25l90.155-80.563l336.19 24.907l.186.186l.156-.156h.032v-.03l10.562-10.564c-1.676-1.676-3.122-3.437-4.687-5.156c-21.332-25.55-25.416-63.24-35.47-109.125c-8.323-37.99-21.225-81.042-53.094-125.03l-38.062 50.81c.005.008-.005.026 0 .032c28.988 36.074 46.027 67.766 59.72 96.25c15.017 31.247 26.122 59 44.467 83.688L165.314 391.5L337.53 237.594l64.376-85.97l-41.53-41.53l-85.907 64.312L122.81 344.094L98.156 45.25c24.68 18.33 52.425 29.426 83.656 44.438c28.49 13.693 60.2 30.72 96.282 59.718l50.812-38.062c-43.99-31.86-87.04-44.736-125.03-53.063C157.987 48.224 120.3 44.113 94.75 22.78c-1.72-1.564-3.48-3.01-5.156-4.686m317.03.312c-3.385.028-6.862.406-10.28.97c-4.558.75-8.992 1.837-12.813 3.093c-3.82 1.254-6.776 2.302-9.717 4.624a7.18 7.18 0 0 0-2.72 6.187l5.032 62.345a7.18 7.18 0 0 0 2.063 4.53l33.656 33.626a7.18 7.18 0 0 0 4.5 2.095l62.344 5.03a7.18 7.18 0 0 0 6.218-2.718c2.335-2.944 3.367-5.895 4.625-9.718c1.26-3.824 2.343-8.255 3.095-12.814c.752-4.56 1.18-9.198.875-13.625c-.305-4.425-1.012-8.99-4.844-12.81L422.78 23.343c-3.822-3.824-8.384-4.54-12.81-4.844a44 44 0 0 0-3.345-.094zm.126 14.375a30 30 0 0 1 2.25.064c2.404.165 3.74.915 3.72.78l65.655 65.657c-.138-.023.616 1.318.78 3.72c.19 2.746-.062 6.526-.686 10.313c-.626 3.786-1.595 7.62-2.595 10.656c-.412 1.25-.524 1.272-.938 2.186l-54.78-4.375l-29.938-29.936l-4.376-54.813c.913-.41.94-.495 2.187-.905c3.037-.998 6.872-1.97 10.658-2.594c2.84-.466 5.662-.728 8.062-.75zm-47.97 120.44l-18.936 31.593l-204.5 204.468l-8.844-.655l-1.188-14.563l201.875-201.906l31.594-18.937z","M254.656 18.344c-130.276 0-235.97 105.693-235.97 235.97c.002 25.49 4.078 49.986 11.564 72.936c38.363-12.022 76.732-21.103 115.094 0l86.687-23.53l-21.718-11.564c-2.516-58.148-.82-90.49 9.813-123.03L160.5 192.718c20.212-31.087 48.12-49.398 75.53-64.814c-1.944-48.208-52.63-51.764-101.06-47.75l102.31-35.062l61.095 44.968c14.093-11.636 24.928-25.64 30.03-44.968c12.954 28.392 11.902 67.482-15.28 86.03c8.56 18.695.783 43.07-18.563 49.845L330 227.655l67.75 31.125l91.97-24.936c-10.383-120.703-111.684-215.5-235.064-215.5m38.25 191.375c-20.026 11.44-30.87 32.635-23.844 62.31l28.188 14l72.375-19.624l-49.563-22.75l-2.125-.97l-1.437-1.874l-23.594-31.093zM490.626 253L322.5 298.563l41.594 20.687l-42.594 80.53l-15.625-2.124l16.75 56.688l-48.688-47.438l18.438 62.5L220.125 399l14.78-11.063l-52.53-7.187l73.063-64l-106 28.75c-6.286 43.902-35.572 59.558-68.5 68.03c43.135 46.707 104.988 75.908 173.718 75.908c130.276 0 235.97-104.847 235.97-235.125z","M319 35.375c-27.305-.247-52.415 19.47-62.063 46.094c-9.726-26.856-35.196-46.656-62.78-46.064c-15.11.325-30.85 6.764-45 21.532c-11.47 11.968-17.863 27.782-24.407 43.75c-15 22.49-35.066 39.27-64.156 45.874c7 6.374 14.63 9.69 22.656 11.063c-14.192 7.828-33.583 12.154-61.28 10.78c20.528 26.327 52.643 35.282 86.28 34.532c60.716-2.34 91.448-33.326 109.438-64.875l16.218 9.25c-20.387 35.754-59.15 71.513-127.28 74.094v.72c0 6.067 1.32 13.4 3.686 21.686l-.25-.468l29.5 114.875l4.625-38.626c17.095 31.46 37.67 64.792 56.532 93.97l1.624-46.127c5.83 38.514 20.68 73.426 39.062 106.97c9.337 13.507 15.25 21.78 15.25 21.78s6.953-9.693 17.875-25.562c.07-.1.152-.213.22-.313c20.76-32.818 38.056-67.256 46.438-105.906l-1.063 37.438c9.342-14.666 18.923-30.088 28.156-45.656v28.468l40.533-104.125c9.877-21.585 16.512-40.562 17.656-54.342c-65.713-7.917-111.206-41.86-132.314-78.875l16.22-9.25c19.702 34.552 66.54 68.93 138.312 71.062c15.085-.3 29.905-3.623 45.593-11.313c-14.823.118-27.478-1.08-38.53-3.437c23.34-5.136 43.576-16.795 56.125-37.97c-102.54 21.26-90.343-61.02-127.188-99.468c-14.37-14.994-30.37-21.424-45.687-21.562z","M281.49 19.312c-25.16.153-60.41 33.046-86.097 68.937a143 143 0 0 1 11.492 10.948c9.436 10.03 18.148 21.76 26.144 34.612c11.52-18.005 23.463-33.81 35.724-46.87c19.07-20.313 39.165-34.398 60.04-38.75c-12.726-17.32-28.263-28.186-47.304-28.878zm62.834 45.406q-1.244.006-2.506.04l-.062.003l-.063.003c-18.105.263-38.738 12.047-59.816 34.498c-21.08 22.452-42.23 55.034-61.672 94.063c-28.845 57.905-53.972 129.98-71.225 204.586c5.495 10.445 12.004 20.354 20.075 29.96c4.482-18.25 14.135-38.246 32.02-51.773l11.165-8.445l3.05 13.664c1.618 7.257 7.71 21.177 15.42 34.185c5.756 9.713 12.564 19.186 18.634 25.864c13.73-16.182 20.832-43.925 28.193-62.412l4.42-11.097l9.45 7.308c10.392 8.04 19.526 19.733 26.765 31.813c3.71 6.193 6.887 12.395 9.336 18.402c12.077-14.887 20.38-32.92 27.04-51.215c-5.102-12.048-10.1-24.147-14.43-36.09c-6.996-19.307-12.32-38.26-13.337-56.4c-1.015-18.14 2.522-35.792 13.533-50.525c7.97-10.666 18.658-17.79 30.794-17.98c12.137-.187 23.963 6.146 35.348 17.265c18.01 17.59 36.405 48.284 55.545 94.338c1.338-54.69-3.184-113.508-17.436-161.142c-8.99-30.052-21.805-55.49-38.615-72.785c-16.285-16.753-35.92-26.245-61.626-26.125zm-205.11 18.18c-4.463.04-8.997.646-13.614 1.85c-47.61 12.428-68.494 50.477-77.536 97.667c-4.09 21.355-5.4 44.255-5.253 66.65q2.336.055 4.602.368c1.754-6.153 3.62-12.048 5.688-17.498c4.876-12.862 10.612-23.867 19.453-31.336c8.84-7.47 21.574-9.996 34.144-5.492c26.76 9.59 40.14 35.794 45.24 66.176c2.492 14.844 3.214 31.024 2.723 47.744c14.29-44.75 31.076-86.877 49.434-123.73c5.95-11.945 12.066-23.322 18.32-34.076c-8.792-15.234-18.415-28.824-28.64-39.692c-15.944-16.95-32.47-27.154-50.124-28.486q-2.206-.166-4.437-.146zm232.173 148.27c-5.544.085-10.803 2.923-16.655 10.753a49 49 0 0 0-3.164 4.817c7.204 9.21 14.374 19.512 21.377 30.682a40.5 40.5 0 0 1 12.393-2.665c-1.107-12.588-2.46-26.452-4.14-40.98c-3.758-1.902-7.04-2.65-9.81-2.608zm-329.56 35.87c-12.81 0-23 10.19-23 23s10.19 23 23 23c12.808 0 23-10.19 23-23s-10.192-23-23-23m345.75 25.652c-12.808 0-23 10.19-23 23s10.192 23 23 23c12.81 0 23-10.19 23-23s-10.19-23-23-23m82.597 56.465c-12.81 0-23 10.19-23 23s10.19 23 23 23s23-10.19 23-23s-10.19-23-23-23m-99.31 32.643c-8.713 23.945-20.526 48.82-41.428 67.93l-12.512 11.437l-2.465-16.77c-.916-6.226-5.35-17.525-11.728-28.167c-3.786-6.32-8.287-12.394-12.898-17.62c-6.213 19.202-14.643 45.832-34.68 62.348l-5.763 4.75l-5.73-4.787c-10.268-8.58-20.073-22.133-28.435-36.24c-5.068-8.55-9.358-17.036-12.623-24.948c-11.832 14.45-17.72 34.36-18.62 48.398l-1.246 19.457l-14-13.568c-18.337-17.774-30.744-36.71-40.152-56.956l-11.453 48.67c-.337 5.734-.657 12.613-.34 18.48c.332 6.097 2.332 10.952 1.98 10.55c4.148 4.767 20.086 11.37 42.304 14.553c22.218 3.185 50.507 4.065 80.176 2.844c59.338-2.44 124.766-13.612 159.164-29.15c4.968-2.245 13.87-15.99.5-35.91l-.014-.02z","M343.313 22.22c-57.33 0-61.26 36.153-91.125 54.874C154.782 42.52 133.115 221.496 169.844 330c-15.396 31.924-30.736 75.9-43.813 134.906c56.828 30.66 119.124 38.655 182.22 9.906c-6.2-37.715-14.18-68.858-21.97-95.375c25.025-12.63 59.594-14.573 86.5 14.407c.24-28.626-19.022-40.956-40.53-42.25l-22.03-47.313c42.606-45.056 74.38-100.18 57.905-157.06c-10.303-38.45 58.203-62.225 122.344-53.75c-24.523-21.164-55.99-30.482-85.845-33.876c-8.843-21.763-32.616-37.375-61.313-37.375zm10.968 21.936c9.808 0 17.783 7.944 17.783 17.75s-7.974 17.75-17.782 17.75s-17.75-7.943-17.75-17.75c0-9.806 7.945-17.75 17.75-17.75zm-58.092 274.25l16.28 34.938c-11.62 2.698-22.325 8.217-29.312 15.687c-3.298-10.84-6.498-20.903-9.47-30.28a500 500 0 0 0 22.502-20.344z","M18.188 22.906v26.72l55.374 54.03a113 113 0 0 1 15.313-15.47L22 22.907zm323.03 57.875c-33.02.364-67.89 19.083-88.468 59.032L244.406 156l-8.28-16.22c-26.002-50.874-67.868-64.366-104.157-53.874C95.68 96.4 64.62 131.9 63.874 185.97c-.792 57.587 33.99 92.34 73.313 130.686c34.784 33.92 72.897 70.298 85.812 125.313c25.558-33.53 54.225-61.36 81.72-86.658l-77.564-75.406h-.03v-.03c-6.18-6.055-8.758-14.43-7.69-21.72c1.07-7.29 4.987-13.397 10-18.03c5.016-4.635 11.31-7.964 18.408-8.876a26 26 0 0 1 5.47-.125c5.57.47 11.283 2.727 15.75 7.094c.005.005.024-.007.03 0l77.812 75.655l.063.063l.03.03c.452.453.897.87 1.344 1.313c.984-.926 1.995-1.855 2.97-2.78c43.534-41.35 74.882-79.595 75.655-133.78c.826-57.986-30.668-89.133-68.22-96.376a87 87 0 0 0-14.344-1.53a87 87 0 0 0-3.187-.033zm-90.124 168.907c-.28.018-.565.054-.875.094c-2.48.32-5.677 1.83-8.095 4.064s-3.896 5.01-4.188 7c-.29 1.978-.197 3.274 2.22 5.656l.03.03l77.844 75.658l.033.03c27.01 26.466 41.222 44.93 40.906 64.157c-.16 9.614-4.967 18.253-12.033 24.844c-3.662 3.415-7.95 6.473-12.78 9.374C377.94 466.61 439.006 489.682 491.25 495c-1.076-50.902-26.66-107.724-55.156-150.97c-1.19 2.483-2.446 4.96-3.906 7.314c-4.697 7.568-11.49 14.616-21.22 17.25c-9.727 2.633-20.91.464-33.28-6.188c-12.35-6.638-26.502-17.825-43.813-35.125l-.094-.092l-77.75-75.594H256c-1.606-1.574-2.94-2.032-4.906-1.906z","M254.099 398.327c16.732 0 30.316 18.543 30.316 41.373c0 22.84-13.584 41.38-30.316 41.38c-16.733 0-30.317-18.54-30.317-41.38c0-22.83 13.584-41.373 30.317-41.373m-27.516-5.406h-49.465c-49.533-30.225-33.994-49.279 7.728-66.016l-4.212 32.186l20.952 2.314l9.78-68.932h85.465l9.78 68.932l20.952-2.314l-4.211-32.186c41.721 16.737 57.26 35.791 7.727 66.016h-49.465c-7.937-7.137-17.582-11.26-27.515-11.26s-19.579 4.123-27.516 11.26m70.83-118.782h-86.629l-13.669-28.059c37.989-10.441 75.978-11.833 113.967 0zm-96.147-48.053c12.531-2.997 25.063-5.048 37.594-6.035l-5.238-25.215l17.659-3.374l4.175-32.979l-68.141 3.578zm60.953-6.615l17.407-147.765l20.757.904l2.521 83.381l32.468-1.705l2.501 20.634l-34.2 6.533L305 225.348a202 202 0 0 0-42.781-5.877m104.716-42.569l12.944-52.209l-16.177-4.011l-12.944 52.209zm-87.65-126.778l55.441-4.263l-1.277-16.618l-55.442 4.263z","M254.1 18.63c-81.4 0-231.43 155.97-171.63 300.77c8 25.3 27.83 50.4 49.13 77.1c24.4 30.6 51.6 63.2 68.7 96.9h20.5c-18.1-39.8-48.5-75.9-74.6-108.6c-27.4-34.3-48.73-65.2-48.73-87.9c.1-9.1 2.23-18.1 5.53-26.3c23-61.4 114-119.7 148.5-135l3.6-2l3.9 1.3c60.9 20.9 129.3 66.7 154 135.7c4.1 11.7 5.9 18 5.6 27.3c-.5 15.8-24.5 54.7-55 88.7c-29.1 32.4-62.4 67.7-80 106.7h20.5c16.8-32.2 46.2-64 73.3-94.2c23.2-25.6 45.3-50 54.9-74.8c52.9-124-99.2-305.67-178.2-305.67m.8 135.47c-38.7 21.5-85.1 52.2-113.7 88.2c9.7 83 59 146.1 118.3 146.1c59.2 0 108.3-62.7 118.2-145.3c-28.9-42.1-78-72.9-122.8-89m-58.3 83h2.4c13.1.1 26.1 2.7 39.1 7.4c-16.8 40.6-59 42-78.1 0c12.2-4.8 24.4-7.2 36.6-7.4m124.9 0c13-.1 26 2.3 39.1 7.4c-19.2 42-61.3 40.6-78.2 0c13.1-4.7 26.1-7.3 39.1-7.4","M255.563 22.094c-126.81 0-229.594 102.784-229.594 229.594c0 25.4 4.132 49.846 11.75 72.687c40.154-24.203 76.02-41.17 107.56-52.03c-35.752 5.615-66.405 23.66-109.843 4c31.552-27.765 87.682-65.842 138.532-71.658c26.58-21.615 68.113-43.962 89.655-37.28c30.492-26.873 67.982-61.093 108.125-85.75c10.667 16.156 17.124 35.94 12.563 57.874c-80.37 20.205-61.692 148.928 13.468 67.44c6.348 13.064 9.41 26.665 9.095 41.436c-32.675 33.83-66.97 63.026-101.938 87.906c.466 23.99-5.605 52.915-19 84.813c-5.635 13.42-7.33 36.406 22.875 53.97c101.14-24.012 176.375-114.924 176.375-223.408c0-126.81-102.815-229.593-229.625-229.593zm3.312 164.375c-17.835 2.22-32.794 9.046-45.844 18.968c12.083-.036 25.612 2.882 37.5 6.156c6.208-6.698 10.236-18.52 8.345-25.125z","M416.833 424.997a51.54 51.54 0 0 0-13.354 22.973l-78.98-78.98l44.972-44.97l78.98 78.978a51.54 51.54 0 0 0-22.974 13.354zm-209.087-202.24l-86.28-97.65l97.653 86.277l90.77 80.19l14.927-14.927c-90.534-99.383-137.713-167.87-176.19-212.085c0 0-39.608 13.795-122.627-38.08c0 0 7.062 120.442 252.034 296.948l9.913-9.913zm155.22 82.16a14.43 14.43 0 0 0-20.37-20.37l-57.57 57.567a14.43 14.43 0 0 0 20.37 20.37zM486 429.15a33.746 33.746 0 0 0-47.722 0l-8.646 8.647a33.746 33.746 0 0 0 0 47.722z","M25 49v38h30V49zm48 0v38h30V49zm48 0v38h30V49zm48 0v38h30V49zm48 0v38h30V49zm48 0v38h30V49zm48 0v38h30V49zm48 0v38h30V49zm48 0v38h30V49zm48 0v38h30V49zM25 105v30h462v-30zm0 48v264.824c7.76-8.745 17.86-18.918 30-30.197V153zm48 0v218.402c9.233-8.09 19.286-16.572 30-25.295V153zm48 0v178.73a1349 1349 0 0 1 30-22.843V153zm48 0v142.795a1368 1368 0 0 1 15.87-11.19c4.66-3.233 9.38-6.454 14.13-9.666V153zm48 0v109.975a1243 1243 0 0 1 30-18.998V153zm48 0v80.164a1008 1008 0 0 1 30-16.97V153zm48 0v53.67a776 776 0 0 1 30-14.63V153zm48 0v31.078c10.065-4.28 20.08-8.24 30-11.805V153zm48 0v13.2c10.142-3.19 20.155-5.935 30-8.18V153zm78 16.24c-9.602.487-19.63 1.73-30 3.65V191h30zm-48 7.56c-9.776 2.42-19.793 5.358-30 8.762V207h30zm-48 15.167c-9.883 3.725-19.9 7.835-30 12.277V223h30zm-48 20.51a829 829 0 0 0-30 14.966V255h30zm-48 24.656a1040 1040 0 0 0-30 17.22V287h30zm-48 28.176a1203 1203 0 0 0-30 19.262V319h30zm-48 31.424c-1.29.887-2.588 1.772-3.87 2.66a1352 1352 0 0 0-26.13 18.6V351h30zm-48 34.62a1296 1296 0 0 0-30 23.353V383h30zm-48 38.087c-10.922 9.127-20.983 17.888-30 26.09V431h30zm-48 43.08c-7.535 7.413-13.883 14.104-18.77 19.787c-4.14 4.81-7.254 8.933-9.14 11.953S25 449.563 25 448v15h30z","m379.42 24.066l-28.059 87.407l28.268 5.941l-3.098 15.352l-52.25 47.843l-51.5-43.125l-23.404-4.093c8.217-14.33 14.683-32.77 16.404-49.594c10.02-2.28 34.92-5.675 46.094-10.059c-4.997-10.285-30.197-16.906-48.7-16.316c-1.733-20.713-8.88-29.054-34.155-27.902c-25.276 1.151-32.972 6.601-30.16 36.423c-18.866 4.127-38.097 12.616-39.74 27.084c7.87-.307 32.96-2.896 40.724-3.011c.66 14.1 4.4 27.847 9.97 36.375l-35.158-6.125L106 195.922l77.344 55.875l1.625 16.844l-34.19 215.75h38.375l38.315-169.25l47.873 169.25h37.47l-3.564-16.407l17.094 16.407l63.062-322.532c5.01-4.54 9.265-8.481 12.094-11.312c.177-10.537-2.537-18.942-5.094-24.5l.971-4.902l27.238 5.724l8.444-93.117l-22.846 68.781l-10.848-2.256l6.635-72.658l-21.568 69.55l-11.217-2.333zm26.578 3.553l.002-.01h-.002zM182.844 153.39l.344 64.095l-31.5-23.75zm88.031 21.252l50.875 45.937s22.993-19.456 44.875-38.531L309.187 467.61l-42.812-197.529z","M239.125 97.438c-8.085.263-14.998 3.486-22.125 9.062c-10.136 7.93-19.822 21.153-28.906 36.47c-12.06 20.333-22.702 43.987-35.188 63.686l1.156.72c-.418.68-.383.62-.25 1.374c.134.754.767 2.354 2.407 4.5c3.277 4.293 10.342 10.21 19.936 16.156c19.188 11.89 48.29 24.49 78.813 34.906c30.52 10.418 62.6 18.744 87.874 22.625c12.637 1.94 23.6 2.753 31.406 2.313c6.83-.385 10.57-2.374 11.094-2.47c2.313-12.74 5.12-26.273 7.437-40.03c5.32-31.57 7.318-63.1-.686-79.188c-7.48-15.038-17.617-20.69-29.03-22.375c-7.012-1.034-14.537-.068-21.627 1.97c8.783 5.46 18.177 9.676 28.594 11.624l-3.436 18.376c-29.7-5.554-51.25-24.54-69.344-42s-33.43-33.012-47.156-36.437c-3.314-.828-6.41-1.236-9.344-1.282a31 31 0 0 0-1.625 0M51.72 172.156c-3.565.077-6.743.487-9.532 1.22c-11.158 2.926-17.707 9.42-21.282 27.343c-5.598 28.066 2.315 52.298 19.938 74.874s45.243 42.83 77.625 59.937c62.247 32.887 141.57 54.053 199.155 63.19l7.594-18.064l4.342-10.28l9.344 6.062l54.25 35.062c32.376 2.315 60.15-1.828 77.78-10.563c9.02-4.468 15.296-9.976 18.94-16.062c3.642-6.086 5.003-12.87 3.437-21.72c-4.446-25.12-12.418-39.6-23.375-49.31c-10.958-9.712-25.828-15.125-45.313-19.22c-6.452-1.356-13.402-2.563-20.75-3.75c-2.82 16.205-4.812 30.047-4.188 38.344c.416 5.53-2.52 11.542-6.625 14.717c-4.104 3.176-8.748 4.535-13.843 5.407c-10.19 1.743-22.893 1.178-37.908-.75c-30.03-3.857-68.82-13.617-106.125-26.375c-37.304-12.76-72.902-28.365-96.687-44.908c-11.892-8.27-21.073-16.588-25.813-26.78c-2.37-5.097-3.465-10.944-2.28-16.688c1.183-5.744 4.534-10.91 9.156-15.094c5.593-5.063 11.163-12.628 16.78-21.625c-15.758-6.912-30.355-12.82-43.468-17.125c-16.417-5.39-30.464-8.075-41.156-7.844zm88.968 51.47c-2.743 3.246-5.603 6.26-8.594 8.968c-2.423 2.193-3.146 3.77-3.406 5.03c-.26 1.262-.158 2.677.937 5.032c2.19 4.71 9.037 11.992 19.563 19.313c21.05 14.64 55.74 30.15 92.03 42.56c36.292 12.413 74.398 21.896 102.47 25.5c14.035 1.804 25.686 2.02 32.375.876c2.73-.467 4.262-1.1 4.968-1.47c-.39-6.627.103-14.072 1.095-22.123c-2.2.287-4.467.46-6.813.593c-9.955.562-21.878-.436-35.312-2.5c-26.868-4.126-59.644-12.682-91.063-23.406c-31.418-10.724-61.326-23.52-82.625-36.72c-10.65-6.598-19.196-13.17-24.937-20.686c-.24-.316-.456-.648-.688-.97z","M333.78 20.188c-39.97 0-79.96 15.212-110.405 45.656c-58.667 58.667-60.796 152.72-6.406 213.97l-15.782 15.748l13.25 13.25l15.75-15.78c61.248 54.39 155.3 52.26 213.968-6.407c60.887-60.886 60.888-159.894 0-220.78C413.713 35.4 373.753 20.187 333.78 20.187zm0 18.562c35.15 0 70.285 13.44 97.158 40.313c53.745 53.745 53.744 140.6 0 194.343c-51.526 51.526-133.46 53.643-187.5 6.375l.218-.217c-2.35-2.05-4.668-4.17-6.906-6.407c-2.207-2.206-4.288-4.496-6.313-6.812l-.218.22c-47.27-54.04-45.152-135.976 6.374-187.502C263.467 52.19 298.63 38.75 333.78 38.75m0 18.813c-30.31 0-60.63 11.6-83.81 34.78c-46.362 46.362-46.362 121.234 0 167.594c10.14 10.142 21.632 18.077 33.905 23.782c-24.91-19.087-40.97-49.133-40.97-82.94c0-15.323 3.292-29.888 9.22-43c-4.165 20.485.44 40.88 14.47 54.907c24.583 24.585 68.744 20.318 98.624-9.562s34.146-74.04 9.56-98.625a52.4 52.4 0 0 0-7.655-6.313c45.13 8.648 79.954 46.345 84.25 92.876c4.44-35.07-6.82-71.726-33.813-98.72c-23.18-23.18-53.47-34.78-83.78-34.78zM176.907 297.688L42.094 432.5l34.562 34.563L211.47 332.25zM40 456.813L24 472.78L37.22 486l15.968-16z","M76 46c-33.24 0-60 26.76-60 60v300c0 33.24 26.76 60 60 60h360c33.24 0 60-26.76 60-60V106c0-33.24-26.76-60-60-60zm120 60h120v90h90v120h-90v90H196v-90h-90V196h90z","M250.882 22.802c-23.366 3.035-44.553 30.444-44.553 65.935c0 19.558 6.771 36.856 16.695 48.815l11.84 14.263l-18.217 3.424c-12.9 2.425-22.358 9.24-30.443 20.336c-8.085 11.097-14.266 26.558-18.598 44.375c-7.843 32.28-9.568 71.693-9.842 106.436h42.868l11.771 157.836c29.894 6.748 61.811 6.51 90.602.025l10.414-157.86h40.816c-.027-35.169-.477-75.126-7.584-107.65c-3.918-17.934-9.858-33.372-18.04-44.343c-8.185-10.97-18.08-17.745-32.563-19.989l-18.592-2.88l11.736-14.704c9.495-11.897 15.932-28.997 15.932-48.082c0-37.838-23.655-65.844-49.399-65.844z","M129.75 24.47L21.625 211.655l55.78 32.188L185.532 56.656zm55.97 69.25l-75.626 130.874L326.47 349.47l75.592-130.876zm83.468.686l-11.22 19.438l84.97 49.03l11.25-19.468zM434.25 200.22L326.156 387.405l55.78 32.188l108.095-187.188l-55.78-32.187zm-270.53 76.905l-11.282 19.53l84.968 49l11.25-19.5l-84.937-49.03zm-3.095 45.844L61.312 494.81h67.157l82.28-142.968l-50.125-28.875z","M256 46c-81.822 0-150 63.366-150 150v150c0 6.668-.757 23.558 0 30h300c.757-6.442 0-23.332 0-30V196c0-86.634-68.178-150-150-150M16 406v60h480v-60z","M294.8 26.57L238 60.37l7.8 13.17L281 52.59L270.8 118l6.3 10.6L336 93.53l-7.8-13.17l-37.3 22.14L301 37.12zM147.1 60.55A224 224 0 0 0 32 256a224 224 0 0 0 224 224a224 224 0 0 0 214.9-161.2A208 208 0 0 1 320 384a208 208 0 0 1-208-208a208 208 0 0 1 35.1-115.45m244.5 52.05l-6.9 16.5l44.1 18.4l-68.3 35.9l-5.5 13.2l73.7 30.8l6.9-16.5l-46.7-19.5l68.3-35.9l5.5-13.2zm-115 64l-97.8 35l8.1 22.7l60.6-21.7l-35.4 97.9l6.5 18.1L320 292.4l-8.1-22.7l-64.2 23l35.4-97.9z","m158.6 41l34.5 69.1L239.2 41zm114.2 0l46.1 69.1L353.4 41zM256 48.22L208.8 119h94.4zm-113.9.14L83.22 119h94.18zm227.8 0L334.6 119h94.2zM80.82 137L196.8 311H249l-63.4-174zm124.08 0L256 277.7L307.1 137zm121.5 0L263 311h52.2l116-174zM201 329v46h110v-46zm-67.8 64l-53.69 94H432.5l-53.7-94H183zm26.8 46h192v18H160z"],mt={werewolf:m[0],seer:m[1],bodyguard:m[2],hunter:m[3],witch:m[4],elder:m[5],idiot:m[6],raven:m[7],cupid:m[8],tanner:m[9],minion:m[10],white_wolf:m[11],serial_killer:m[12],piper:m[13],villager:m[14],mafioso:m[15],detective:m[16],doctor:m[17],townsperson:m[18],village:m[14],wolves:m[0],lovers:m[8],town:m[18],mafia:m[15],draw:m[19],game:m[11],out:m[20],night:m[21],quiet_night:m[14],shot:m[3],gavel:m[19],won:m[22]};var ke=i=>{var e;return(e=mt[i])!=null?e:""},f=i=>c`<svg class="emblem" viewBox="0 0 512 512" fill="currentColor" aria-hidden="true"><path d=${ke(i)} /></svg>`;var gt=1.15,ut=7,Wt=40;function Ee(i,{text:e}){var s;let t=[];for(let n of i.rounds)for(let o of["night","day"]){let r=e(`screen.${o}`,{count:n.round}),a=ut;for(let{text:l}of n[o]){let d=Math.ceil(Ae(l)/Wt);a+d>ut&&(t.push({title:r,lines:[]}),a=0),(s=t[t.length-1])==null||s.lines.push(l),a+=d}}return t}var ft=i=>4e3+45*i.lines.join("").length;var qt=3,Yt=4,Kt=4;function bt({table:i,words:e}){return c`<ul class="cards ${i.phase}">
    ${dt(i.roles).map(([t,s])=>c`<li>${f(t)}<span>${s>1?`${s} \xD7 `:""}${e.role(t)}</span></li>`)}
  </ul>`}function oe(i,{text:e}){return c`<div class="leaders">
    <h2>${e("screen.leaderboard")}</h2>
    <ol>
      ${i.map(({name:t,wins:s,games:n})=>c`<li><bdi>${t}</bdi><span>${e("screen.wins_of",{wins:s,games:n})}</span></li>`)}
    </ol>
  </div>`}function Gt({view:i,words:e}){var s;let t=(s=i.leaderboard)!=null?s:[];return c`${t.length?"":c`<div class="sign">${f("game")}</div>`}
    <h1 class="title">${e.text("terms.game")}</h1>
    <p class="lead">${e.text("screen.idle")}</p>
    ${t.length?oe(t,e):""}`}function Qt(i){var a,l,d,h,p;let{view:e,table:t,words:s}=i,n=((a=e.leaderboard)!=null?a:[]).slice(0,Kt),o=(d=(l=e.join)==null?void 0:l.url.replace(/^http:\/\//,""))!=null?d:"",r=s.text("screen.players",{count:t.seats.length});return c`<div class="lobby">
    <div class="side">
      <h1 class="title">${s.text("terms.game")}</h1>
      ${n.length?oe(n,s):c`<p class="lead">${s.text("screen.pitch")}</p>`}
    </div>
    <div class="join">
      <img src=${i.url((p=(h=e.join)==null?void 0:h.qr)!=null?p:"")} alt=${s.text("screen.scan")} />
      <p>${s.text(t.locked?"screen.locked":"screen.scan")}</p>
    </div>
    <div class="side"><h2>${r}</h2>${bt(i)}</div>
    <p class="address" .style=${$(o,58,1.4)}>${o}</p>
  </div>`}function Xt(i){let{seats:e}=i.table,t={count:e.filter(s=>s.ready).length,all:e.length};return c`<h1>${i.words.text("screen.read_your_card")}</h1>
    <p class="lead">${i.words.text("screen.ready_count",t)}</p>
    ${bt(i)}`}function Zt({table:i,words:e,deadline:t}){var n;let s=e.text(i.wait==="look"?"screen.look":"screen.eyes_closed");return c`<div class="sign">${f((n=i.call)!=null?n:"night")}</div>
    <h1>${i.call?e.role(i.call):s}</h1>
    <div class="clock small">${P(t)}</div>`}function $t({table:i},e){var s,n;let t=(n=(s=i.result)==null?void 0:s.text)!=null?n:"";return c`<p class="news" .style=${$(t,42*e,2.1)}>${t}</p>`}function yt(i){var o,r;let{table:e,words:t}=i,s=((r=(o=e.result)==null?void 0:o.out)!=null?r:[]).map(a=>{var d;let l=(d=e.seats[a-1])==null?void 0:d.role;return{seat:a,picture:"out",label:l?t.role(l):t.text("screen.out")}});if(!s.length)return c`<div class="sign">${f("quiet_night")}</div>${$t(i,2)}`;e.mark&&s.push({seat:e.mark,picture:"raven",label:t.text("screen.marked")});let n=Math.min(17,58/s.length);return c`<ul class="stones">
    ${s.map(({seat:a,picture:l,label:d})=>{let h=L(e,a);return c`<li .style=${`width:${n}em`}>
        ${f(l)}<bdi .style=${$(h,n-2,2.2)}>${h}</bdi>${d}
      </li>`})}
  </ul>`}function Jt(i){let{table:e,words:t}=i;return e.result?yt(i):c`<h1 class="title">${F(e,t)}</h1>`}function es({table:i,words:e,deadline:t}){let s=i.wait==="floor"?"screen.floor":"screen.talk";return c`<h1>${e.text(s)}</h1>
    ${i.wait==="floor"?c`<div class="sign">${f("gavel")}</div>`:c`<div class="clock">${P(t)}</div>`}`}function wt({table:i}){var t;let e=L(i,(t=i.accusation)==null?void 0:t.accused);return c`<p class="accused" .style=${$(e,54,2.8)}>${e}</p>`}function ts(i){let{table:e,words:t,deadline:s}=i,n=e.seats.filter(r=>r.alive&&r.has_ballot),o={count:n.filter(r=>r.voted).length,all:n.length};return c`${e.accusation?wt(i):""}
    <h1>${t.text(e.accusation?"screen.guilty_or_not":"terms.ask.vote")}</h1>
    <div class="clock ${e.accusation?"small":""}">${P(s)}</div>
    <p class="lead">${t.text("screen.voted_count",o)}</p>`}function ss(i){let{table:e,words:t}=i;if(!e.result)return c`<div class="sign">${f("gavel")}</div>`;let{tally:s}=e.result,n=s.filter((r,a)=>a<qt||!r.seat),o=Math.max(1,...n.map(r=>r.votes));return c`<ol class="tally">
      ${n.map(r=>c`<li>
          <bdi>${ht(e,r,t)}</bdi>
          <i .style=${`width:${18*r.votes/o}em`}></i><b>${r.votes}</b>
        </li>`)}
    </ol>
    ${$t(i,1.8)}`}function is(i){let{table:e,words:t,deadline:s}=i;return e.wait!=="shot"?yt(i):c`<div class="sign">${f("shot")}</div>
    <h1>${t.text("screen.takes_aim")}</h1>
    <div class="clock small">${P(s)}</div>`}function vt(i){let{table:e,words:t,deadline:s}=i,n=e.wait==="second"?"screen.seconds_it":`screen.phase.${e.scene}`;return c`<div class="sign small">${f("gavel")}</div>
    ${wt(i)}
    <h2>${t.text(n)}</h2>
    <div class="clock small">${P(s)}</div>`}function ns({table:i,words:e}){var n;let t=i.seats.filter(o=>o.won).map(o=>o.name),s=t.length<=Yt?e.join(t):"";return c`<div class="sign">${f((n=i.outcome)!=null?n:"")}</div>
    <h1>${F(i,e)}</h1>
    <p class="news" .style=${$(s,46,1.7)}>${s}</p>`}var _t=({title:i,lines:e})=>c`<div class="story">
    <h2>${i}</h2>
    <ul .style=${`font-size:${gt}em`}>${e.map(t=>c`<li>${t}</li>`)}</ul>
  </div>`;function St({table:i,words:e}){return c`<div class="sign bars"></div>
    <h1>${e.text(i.eyes_closed?"screen.eyes_closed":"screen.paused")}</h1>
    <p class="lead">${e.text(`terms.pause.${i.pause_reason}`)}</p>`}var ze={idle:Gt,lobby:Qt,deal:Xt,night:Zt,dawn:Jt,discussion:es,vote:ts,verdict:ss,shot:is,accusation:vt,defence:vt,over:ns};var xt="data:audio/wav;base64,UklGRiYAAABXQVZFZm10IBAAAAABAAEAQB8AAIA+AAACABAAZGF0YQIAAAAAAA==",ae=class{constructor(e,t){this.changed=e;this.ended=t;this.state="untried";this.hasVoice="speechSynthesis"in window;this.audio=new Audio;let{audio:s}=this;s.addEventListener("timeupdate",()=>{var n,o;s.currentTime>=((o=(n=this.clip)==null?void 0:n.words)!=null?o:1/0)&&this.report(!0)}),s.addEventListener("ended",()=>this.report(!0)),s.addEventListener("error",()=>this.report(!1)),this.hasVoice&&speechSynthesis.getVoices()}unlock(){this.state==="untried"&&(this.state="trying"),this.state==="blocked"&&this.hasVoice&&speechSynthesis.speak(new SpeechSynthesisUtterance("")),this.play(xt)}play(e,t){this.audio.pause(),this.clip=t,e&&(this.audio.src=e,this.audio.loop=!!(t!=null&&t.loop),this.audio.play().then(()=>this.become("ready"),s=>{s.name==="NotAllowedError"?this.become("blocked"):e===xt&&this.become("ready")}))}speak({id:e,text:t,language:s}){var a,l;let n=speechSynthesis.getVoices(),o=n.filter(({lang:d})=>d.toLowerCase().startsWith(s));if(n.length&&!o.length){this.ended(e,!1);return}this.utterance=new SpeechSynthesisUtterance(t);let r=(a=o.find(d=>d.default))!=null?a:o[0];r&&(this.utterance.voice=r),this.utterance.lang=(l=r==null?void 0:r.lang)!=null?l:s,this.utterance.onend=()=>this.ended(e,!0),this.utterance.onerror=()=>this.ended(e,!1),speechSynthesis.cancel(),speechSynthesis.speak(this.utterance)}stop(){this.play(null),this.utterance&&speechSynthesis.cancel()}report(e){var t;(t=this.clip)!=null&&t.id&&this.ended(this.clip.id,e),this.clip=void 0}become(e){e!==this.state&&(this.state=e,this.changed())}};var rs=5;function os(i,e){return e.role?f(e.role):e.alive?i.mark===e.seat?f("raven"):e.seat:f("out")}function as(i,e,t){var a,l,d;let s=e.won||e.voted||i.phase==="deal"&&e.ready||((a=i.accusation)==null?void 0:a.accused)===e.seat,n=i.phase==="verdict"?(l=i.result)==null?void 0:l.tally:void 0,o=(d=n==null?void 0:n.find(h=>h.seat===e.seat))==null?void 0:d.votes,r=pt(i,e,t);return c`<li class="seat ${e.alive?"":"out"} ${s?"lit":""}">
    <span class="token">${os(i,e)}</span>
    <span class="who">
      <bdi class="name" .style=${$(e.name,8.4,1.5)}>${e.name}</bdi>
      ${r.length?c`<span class="labels">${r.join(" \xB7 ")}</span>`:""}
    </span>
    ${o?c`<span class="badge">${o}</span>`:""}
    ${e.won?c`<span class="badge">${f("won")}</span>`:""}
    ${!e.alive&&i.outcome?c`<span class="badge grave">${f("out")}</span>`:""}
  </li>`}function At(i,e){let t=i.phase==="idle"?[]:i.seats,s=Math.ceil(t.length/Math.ceil(t.length/rs))||1;return c`<ol class="seats" .style=${`max-width:${s*12.7}em`}>
    ${t.map(n=>as(i,n,e))}
  </ol>`}var kt=y`
  .seats {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    min-height: 4.6em;
    margin: 0 auto;
    padding: 0;
    list-style: none;
    transition: opacity 3s;
  }
  [data-time="night"] .seats {
    opacity: 0.45;
  }
  .seat {
    position: relative;
    display: flex;
    align-items: center;
    width: 12.1em;
    min-height: 3.9em;
    margin: 0.22em 0.25em;
    padding: 0.15em 0.3em;
    border: 0.08em solid #343a5c;
    border-radius: 0.6em;
    background: linear-gradient(#1f2440, #171a30);
    animation: arrive 0.5s;
  }
  .seat.out {
    border-color: #23273d;
    border-style: dashed;
    background: none;
    color: #9a9db3;
  }
  .seat.lit {
    border-color: var(--gold);
    border-style: solid;
    background: linear-gradient(#3c3230, #26202a);
    color: inherit;
  }
  .token {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    width: 1.6em;
    height: 1.6em;
    margin-right: 0.2em;
    color: var(--gold);
    font-family: var(--display);
    font-size: 1.35em;
  }
  .out:not(.lit) .token {
    color: inherit;
  }
  .token .emblem {
    width: 100%;
    height: 100%;
  }
  .who {
    min-width: 0;
    text-align: left;
  }
  .name {
    display: block;
    font-weight: 600;
    line-height: 1.05;
    word-break: break-word;
  }
  .labels {
    display: block;
    overflow: hidden;
    color: #d9c79a;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .badge {
    position: absolute;
    top: -0.35em;
    left: -0.2em;
    display: flex;
    align-items: center;
    justify-content: center;
    width: 1.4em;
    height: 1.4em;
    border-radius: 50%;
    background: var(--gold);
    color: #1a1405;
    font-weight: 700;
  }
  .badge.grave {
    top: auto;
    bottom: -0.2em;
    background: #3a3f5c;
    color: #e3e4ee;
  }
`;var Et=y`
  :host {
    display: block;
    height: 100%;
    --gold: #f0c674;
    --ground: #0b0d1b;
    --display: "Werewolf Cinzel", Georgia, serif;
  }
  * {
    box-sizing: border-box;
  }
  .stage {
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden;
    background: var(--ground);
    color: #f7f2e6;
    font-family: ${K(xe)};
    line-height: 1.2;
    text-align: center;
  }
  .stage[data-time="night"] {
    color: #7f8ab0;
    --gold: #8a83a8;
    --ground: #010207;
  }
  h1,
  h2,
  p,
  ol,
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  h1,
  h2,
  header {
    font-family: var(--display);
    font-weight: 700;
  }
  h1 {
    font-size: 2.7em;
    line-height: 1.15;
  }
  h2 {
    color: var(--gold);
    font-size: 1.5em;
  }
  .title {
    color: var(--gold);
    font-size: 3.3em;
  }
  .emblem {
    width: 1em;
    height: 1em;
  }
  header {
    position: absolute;
    z-index: 1;
    top: 0.7em;
    right: 1.2em;
    left: 1.2em;
    display: flex;
    justify-content: space-between;
    font-size: 1.3em;
  }
  main {
    position: relative;
    z-index: 1;
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    min-height: 0;
    padding: 1em 2em 0.3em;
    text-shadow: 0 0.06em 0.35em rgba(5, 6, 20, 0.9);
  }
  main > * {
    flex: none;
    max-width: 100%;
    animation: arrive 0.7s;
  }
  footer {
    position: relative;
    padding: 0.3em 0 0.7em;
    background: var(--ground);
  }
  .caption {
    display: flex;
    align-items: center;
    justify-content: center;
    min-height: 3.1em;
    padding: 0 2em;
    font-style: italic;
    word-break: break-word;
  }
  .caption.unused {
    min-height: 0;
  }
  .lead {
    max-width: 34em;
    margin-top: 0.3em;
    font-size: 1.4em;
  }
  .sign {
    color: var(--gold);
    font-size: 6.4em;
    line-height: 0;
  }
  .bars {
    width: 0.5em;
    height: 0.6em;
    margin-bottom: 0.1em;
    border: solid;
    border-width: 0 0.17em;
  }
  .sign.small {
    font-size: 3.6em;
  }
  .stones {
    display: flex;
    justify-content: center;
  }
  .stones li {
    padding: 0 0.3em;
    word-break: break-word;
    animation: arrive 1.5s;
  }
  .stones .emblem {
    color: #e4dfd0;
    font-size: 5.4em;
  }
  .stones bdi {
    display: block;
    font-weight: 600;
  }
  .clock {
    min-height: 1.1em;
    font-size: 5.4em;
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    line-height: 1.1;
  }
  .clock.small {
    font-size: 2.8em;
  }
  .news,
  .accused {
    font-weight: 600;
    word-break: break-word;
  }
  .news {
    width: 86%;
    margin-top: 0.3em;
  }
  .cards {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    margin-top: 0.5em;
  }
  .cards li {
    display: flex;
    align-items: center;
    margin: 0.15em;
    padding: 0.1em 0.5em 0.1em 0.3em;
    border-radius: 1em;
    background: rgba(11, 13, 27, 0.65);
    white-space: nowrap;
  }
  .cards.deal {
    width: 38em;
    margin-top: 0.8em;
    font-size: 1.25em;
  }
  .cards .emblem {
    margin-right: 0.25em;
    color: var(--gold);
    font-size: 1.3em;
  }
  div.lobby {
    display: grid;
    grid-gap: 0.3em 1em;
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
    width: 100%;
  }
  .side {
    min-width: 0;
  }
  .join img {
    display: block;
    width: 16em;
    height: 16em;
    border-radius: 0.8em;
    box-shadow: 0 0 0 0.2em var(--gold), 0 0.5em 2em rgba(0, 0, 0, 0.6);
  }
  .join p {
    width: 16em;
    margin-top: 0.5em;
  }
  .address {
    grid-column: 1 / -1;
    font-weight: 700;
    letter-spacing: 0.03em;
  }
  .leaders,
  .story,
  .tally {
    padding: 0.5em 1em;
    border-radius: 0.8em;
    background: rgba(11, 13, 27, 0.78);
  }
  main > .leaders {
    width: 36em;
    margin-top: 0.8em;
    font-size: 1.15em;
  }
  .leaders li {
    display: flex;
    justify-content: space-between;
    margin-top: 0.15em;
    text-align: left;
    word-break: break-word;
  }
  .leaders span {
    flex: none;
    margin-left: 1em;
    color: var(--gold);
  }
  .story {
    width: 57em;
    word-break: break-word;
  }
  .story li {
    margin-top: 0.15em;
  }
  .tally {
    display: table;
    border-spacing: 0.4em 0.1em;
    font-size: 1.1em;
  }
  .tally li {
    display: table-row;
    text-align: left;
  }
  .tally bdi {
    display: table-cell;
    font-weight: 600;
    text-align: right;
  }
  .tally i {
    display: inline-block;
    height: 0.7em;
    margin-right: 0.4em;
    border-radius: 0.35em;
    background: var(--gold);
    transform-origin: left;
    animation: grow 1s;
  }
  .notice {
    position: absolute;
    z-index: 2;
    top: 0.5em;
    left: 50%;
    padding: 0.3em 1em;
    border: 0.08em solid var(--gold);
    border-radius: 1em;
    background: var(--ground);
    color: inherit;
    font: inherit;
    font-size: 1.3em;
    white-space: nowrap;
    transform: translateX(-50%);
  }
  @keyframes arrive {
    from {
      opacity: 0;
      transform: translateY(0.3em);
    }
  }
  @keyframes grow {
    from {
      transform: scaleX(0);
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .stage[data-time] * {
      transition: none;
      animation: none;
    }
  }
`;var le=400,zt=[[20,92,84,66],[126,74,116,58],[330,96,66,52],[440,66,46,40],[560,58,26,26],[985,60,26,26],[1085,74,44,38],[1172,96,68,54],[1384,78,104,60],[1476,104,76,64]],D=i=>Math.abs(Math.sin(i*127.1)*43758.5%1),ce=i=>Array.from({length:i},(e,t)=>t),ls=([i,e,t,s])=>`M${i} ${le}v${-t}h-9l${e/2+9} ${-s}l${e/2+9} ${s}h-9v${t}zM${i+e*.68} ${le-t}v${-s*.85}h11v${s*.85}z`,Te=(i,e)=>`M${i} ${e}h5v7h-5zm7 0h5v7h-5zm-7 9h5v7h-5zm7 0h5v7h-5z`,cs=([i,e,t])=>ce(Math.floor(t/40)).map(s=>le-t+10+s*40).map(s=>Te(i+e*.18,s)+Te(i+e*.82-12,s)).join(""),ds=(i,e,t)=>ce(3).map(s=>{let n=t*(.3-s*.07);return`M${i-n} ${e-t*s*.26}l${n} ${-t*.5}l${n} ${t*.5}z`}).join(""),hs=ce(64).map(i=>{let e=i*26-20+D(i)*20,t=Math.abs(e-800)/800;return ds(e,le+2,34+t*t*130+D(i+99)*34)}).join(""),ps="M222 400V214h-7l33-128 33 128h-7v82l46 32v72zM246 90V62h-9v-5h9v-11h4v11h9v5h-9v28z",ms="M1292 400l14-150 24-22 24 22 14 150z",us="M-3-4h-16v-92h16zM4-3v-16h92v16zM3 4h16v92h-16zM-4 3v16h-92v-16zM-3-100h6v200h-6zM-100-3h200v6h-200z",gs="M0 400V190q120-70 260 10t330 120 420 0 300-110q120-90 290-60V400z",fs=ce(70).map(i=>Qe`<circle cx=${D(i+1)*1600} cy=${D(i+200)*520} r=${.7+D(i+400)*1.3} />`),Me=c`
  <div class="sky dusk"></div>
  <div class="sky day"></div>
  <div class="sky dawn"></div>
  <div class="sky night"></div>
  <svg class="sky stars" viewBox="0 0 1600 900" preserveAspectRatio="xMidYMin slice">${fs}</svg>
  <div class="sun"></div>
  <div class="moon">
    <svg viewBox="0 0 512 512"><path d=${ke("raven")} /></svg>
  </div>
`,Ce=c`
  <svg class="skyline" viewBox="0 0 1600 400" aria-hidden="true">
    <path class="hills" d=${gs} />
    <path class="forest" d=${hs} />
    <g class="houses">
      <path d=${zt.map(ls).join("")+ps+ms} />
      <path d=${us} transform="translate(1330 250) rotate(24) scale(.9)" />
    </g>
    <path class="windows" d="${zt.map(cs).join("")}M241 262v-20q7-14 14 0v20z${Te(1324,310)}" />
  </svg>
`,Tt=y`
  .sky {
    position: absolute;
    top: 0;
    left: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    transition: opacity 3s;
  }
  .dusk {
    opacity: 1;
    background: linear-gradient(#120f2e, #33204f 28%, #7a3355 52%, #c9603c 74%);
  }
  .day {
    background: linear-gradient(#14365c, #245d86 34%, #4f8fa6 60%, #b9c4a0 82%);
  }
  .dawn {
    background: linear-gradient(#1c2550, #4a3a6b 28%, #a2525c 54%, #f0a253 76%);
  }
  .night {
    background: linear-gradient(#010208, #050a1c 45%, #0a142c 75%);
  }
  .stars {
    fill: #aab6e0;
  }
  [data-time="day"] .day,
  [data-time="dawn"] .dawn,
  [data-time="night"] .night {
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
    background: #ffe9b8;
    box-shadow: 0 0 3em 1.5em rgba(255, 200, 120, 0.55);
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
    fill: var(--ground);
  }
  .windows {
    fill: #ffc266;
    transition: opacity 3s;
  }
  [data-time="night"] .windows,
  [data-time="day"] .windows {
    opacity: 0.12;
  }
`;var vs=.026,bs=65,$s=6e3,ys=500,Mt=12e3,ws={idle:"dusk",lobby:"dusk",deal:"dusk",dawn:"dawn"};function _s(i){var e;return i.eyes_closed?"night":i.outcome?ct.includes(i.outcome)?"dusk":"dawn":i.phase==="night"?"dusk":(e=ws[i.phase])!=null?e:"day"}var I=class extends b{constructor(){super(...arguments);this.speaker=new ae(()=>this.reportSound(),(t,s)=>{var n;return(n=this.session)==null?void 0:n.send({type:"played",id:t,ok:s})});this.observer=new ResizeObserver(()=>this.fit());this.page=0;this.refusal=""}connectedCallback(){super.connectedCallback(),lt(),this.observer.observe(this),this.session=new ne(this.link,{changed:()=>this.requestUpdate(),opened:()=>this.opened(),received:t=>this.received(t)}),this.session.open()}disconnectedCallback(){var t;super.disconnectedCallback(),this.observer.disconnect(),(t=this.session)==null||t.close(),this.speaker.stop(),clearTimeout(this.timer),this.latest=this.suspense=void 0}render(){var p,g;let{view:t,words:s,deadline:n=null}=(p=this.session)!=null?p:{};if(!t||!s||this.refusal)return c`<div class="stage" data-time="dusk">
        ${Me}<main><p class="lead" role="alert">${this.refusal}</p></main><footer>${Ce}</footer>
      </div>`;let{seats:o,mark:r}=(g=this.suspense)!=null?g:t.table,a=this.suspense?{...t.table,seats:o,mark:r,result:null}:t.table,l={view:t,table:a,words:s,deadline:n,url:v=>this.link.url(v)},d=a.seats.filter(v=>v.alive).length,h=!a.caption&&!_e(a);return c`<div class="stage" lang=${s.language} data-time=${_s(a)} data-phase=${a.phase}>
      ${Me}
      ${_e(a)?c`<header>
              <span>${F(a,s)}</span>
              <span>${s.text("screen.alive_count",{count:d})}</span>
            </header>`:""}
      ${this.notice(l)}
      <main>${rt(`${a.phase}${a.call}${a.paused}${this.page}`,this.scene(l))}</main>
      <footer>
        ${Ce}
        <div class="caption ${h?"unused":""}" aria-live="polite">
          <p .style=${$(a.caption,a.phase==="lobby"?58:100,1.3)}>${a.caption}</p>
        </div>
        ${At(a,s)}
      </footer>
    </div>`}scene(t){var r;let{table:s,view:n,words:o}=t;if(s.paused)return St(t);if(s.eyes_closed)return ze.night(t);if(this.page>0&&n.recap){let a=Ee(n.recap,o)[this.page-1];return a?_t(a):oe(((r=n.leaderboard)!=null?r:[]).slice(0,6),o)}return ze[s.phase](t)}notice({view:t,words:s}){var n;return(n=this.session)!=null&&n.connected?!t.sound||this.speaker.state!=="blocked"?"":c`<button class="notice" autofocus @click=${()=>this.speaker.unlock()}>
      ${s.text("screen.tap_for_sound")}
    </button>`:c`<p class="notice" role="status">${s.text("screen.reconnecting")}</p>`}get isInAHand(){return!this.hello&&Math.min(screen.width,screen.height)<ys}opened(){var t;this.hello&&((t=this.session)==null||t.send(this.hello)),this.speaker.state==="ready"&&this.reportSound()}received(t){var s;t.type==="audio"?this.speaker.play(t.path&&this.link.url(t.path),t):t.type==="speak"?this.speaker.speak(t):t.type==="error"?(this.refusal=t.message,t.code==="wrong_code"&&((s=this.session)==null||s.close())):t.type==="view"&&(this.refusal="",t.sound&&this.speaker.state==="untried"&&!this.isInAHand&&this.speaker.unlock(),this.follow(t.table))}follow(t){let s=this.latest;if(this.latest=t,t.phase!==(s==null?void 0:s.phase)){clearTimeout(this.timer),this.page=0;let n=t.phase==="dawn"||t.phase==="verdict"&&(s==null?void 0:s.phase)==="vote";this.suspense=n?s:void 0,this.suspense&&(this.timer=window.setTimeout(()=>this.reveal(),$s)),t.outcome&&(this.timer=window.setTimeout(()=>this.turnPage(),Mt))}else t.caption!==s.caption&&this.reveal()}reveal(){this.suspense=void 0,this.requestUpdate()}turnPage(){var r,a;let{view:t,words:s}=(r=this.session)!=null?r:{},n=t!=null&&t.recap&&s?Ee(t.recap,s):[];this.page=(this.page+1)%(1+n.length+((a=t==null?void 0:t.leaderboard)!=null&&a.length?1:0));let o=n[this.page-1];this.timer=window.setTimeout(()=>this.turnPage(),o?ft(o):Mt),this.requestUpdate()}reportSound(){var n;let{state:t,hasVoice:s}=this.speaker;(n=this.session)==null||n.send({type:"sound",on:t==="ready",voice:s}),this.requestUpdate()}fit(){let t=Math.min(this.clientHeight*vs,this.clientWidth/bs);this.style.fontSize=`${t}px`}};I.properties={link:{attribute:!1}},I.styles=[Et,Tt,kt];R("werewolf-tv",I);var Ct,de=class extends b{constructor(){super(...arguments);this.link=new te;this.hello={type:"watch",code:(Ct=location.pathname.split("/")[3])!=null?Ct:""}}render(){return c`<werewolf-tv .link=${this.link} .hello=${this.hello}></werewolf-tv>`}};de.styles=y`
    :host {
      display: block;
      height: 100%;
    }
  `;R("werewolf-tv-page",de);})();
