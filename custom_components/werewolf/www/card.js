/*! Werewolf for Home Assistant, MIT. Built from frontend/: do not edit.
Includes Lit (BSD-3-Clause, Google LLC), NoSleep.js (MIT, Rich Tibbett), icons from game-icons.net
(CC BY 3.0) and Cinzel (SIL OFL 1.1, The Cinzel Project Authors). See LICENSES.txt. */
"use strict";(()=>{var w1=globalThis,y1=w1.ShadowRoot&&(w1.ShadyCSS===void 0||w1.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,G1=Symbol(),Te=new WeakMap,a1=class{constructor(e,t,r){if(this._$cssResult$=!0,r!==G1)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=e,this.t=t}get styleSheet(){let e=this.o,t=this.t;if(y1&&e===void 0){let r=t!==void 0&&t.length===1;r&&(e=Te.get(t)),e===void 0&&((this.o=e=new CSSStyleSheet).replaceSync(this.cssText),r&&Te.set(t,e))}return e}toString(){return this.cssText}},$1=s=>new a1(typeof s=="string"?s:s+"",void 0,G1),v=(s,...e)=>{let t=s.length===1?s[0]:e.reduce((r,a,o)=>r+(n=>{if(n._$cssResult$===!0)return n.cssText;if(typeof n=="number")return n;throw Error("Value passed to 'css' function must be a 'css' function result: "+n+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(a)+s[o+1],s[0]);return new a1(t,s,G1)},Ce=(s,e)=>{if(y1)s.adoptedStyleSheets=e.map(t=>t instanceof CSSStyleSheet?t:t.styleSheet);else for(let t of e){let r=document.createElement("style"),a=w1.litNonce;a!==void 0&&r.setAttribute("nonce",a),r.textContent=t.cssText,s.appendChild(r)}},K1=y1?s=>s:s=>s instanceof CSSStyleSheet?(e=>{let t="";for(let r of e.cssRules)t+=r.cssText;return $1(t)})(s):s;var{is:Ht,defineProperty:Ot,getOwnPropertyDescriptor:Pt,getOwnPropertyNames:Vt,getOwnPropertySymbols:Nt,getPrototypeOf:jt}=Object,R=globalThis,Le=R.trustedTypes,Bt=Le?Le.emptyScript:"",Q1=R.reactiveElementPolyfillSupport,n1=(s,e)=>s,X1={toAttribute(s,e){switch(e){case Boolean:s=s?Bt:null;break;case Object:case Array:s=s==null?s:JSON.stringify(s)}return s},fromAttribute(s,e){let t=s;switch(e){case Boolean:t=s!==null;break;case Number:t=s===null?null:Number(s);break;case Object:case Array:try{t=JSON.parse(s)}catch{t=null}}return t}},Ve=(s,e)=>!Ht(s,e),Re={attribute:!0,type:String,converter:X1,reflect:!1,useDefault:!1,hasChanged:Ve},He,Oe;(He=Symbol.metadata)!=null||(Symbol.metadata=Symbol("metadata")),(Oe=R.litPropertyMetadata)!=null||(R.litPropertyMetadata=new WeakMap);var T=class extends HTMLElement{static addInitializer(e){var t;this._$Ei(),((t=this.l)!=null?t:this.l=[]).push(e)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(e,t=Re){if(t.state&&(t.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(e)&&((t=Object.create(t)).wrapped=!0),this.elementProperties.set(e,t),!t.noAccessor){let r=Symbol(),a=this.getPropertyDescriptor(e,r,t);a!==void 0&&Ot(this.prototype,e,a)}}static getPropertyDescriptor(e,t,r){var n;let{get:a,set:o}=(n=Pt(this.prototype,e))!=null?n:{get(){return this[t]},set(i){this[t]=i}};return{get:a,set(i){let l=a==null?void 0:a.call(this);o==null||o.call(this,i),this.requestUpdate(e,l,r)},configurable:!0,enumerable:!0}}static getPropertyOptions(e){var t;return(t=this.elementProperties.get(e))!=null?t:Re}static _$Ei(){if(this.hasOwnProperty(n1("elementProperties")))return;let e=jt(this);e.finalize(),e.l!==void 0&&(this.l=[...e.l]),this.elementProperties=new Map(e.elementProperties)}static finalize(){if(this.hasOwnProperty(n1("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(n1("properties"))){let t=this.properties,r=[...Vt(t),...Nt(t)];for(let a of r)this.createProperty(a,t[a])}let e=this[Symbol.metadata];if(e!==null){let t=litPropertyMetadata.get(e);if(t!==void 0)for(let[r,a]of t)this.elementProperties.set(r,a)}this._$Eh=new Map;for(let[t,r]of this.elementProperties){let a=this._$Eu(t,r);a!==void 0&&this._$Eh.set(a,t)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(e){let t=[];if(Array.isArray(e)){let r=new Set(e.flat(1/0).reverse());for(let a of r)t.unshift(K1(a))}else e!==void 0&&t.push(K1(e));return t}static _$Eu(e,t){let r=t.attribute;return r===!1?void 0:typeof r=="string"?r:typeof e=="string"?e.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){var e;this._$ES=new Promise(t=>this.enableUpdating=t),this._$AL=new Map,this._$E_(),this.requestUpdate(),(e=this.constructor.l)==null||e.forEach(t=>t(this))}addController(e){var t,r;((t=this._$EO)!=null?t:this._$EO=new Set).add(e),this.renderRoot!==void 0&&this.isConnected&&((r=e.hostConnected)==null||r.call(e))}removeController(e){var t;(t=this._$EO)==null||t.delete(e)}_$E_(){let e=new Map,t=this.constructor.elementProperties;for(let r of t.keys())this.hasOwnProperty(r)&&(e.set(r,this[r]),delete this[r]);e.size>0&&(this._$Ep=e)}createRenderRoot(){var t;let e=(t=this.shadowRoot)!=null?t:this.attachShadow(this.constructor.shadowRootOptions);return Ce(e,this.constructor.elementStyles),e}connectedCallback(){var e,t;(e=this.renderRoot)!=null||(this.renderRoot=this.createRenderRoot()),this.enableUpdating(!0),(t=this._$EO)==null||t.forEach(r=>{var a;return(a=r.hostConnected)==null?void 0:a.call(r)})}enableUpdating(e){}disconnectedCallback(){var e;(e=this._$EO)==null||e.forEach(t=>{var r;return(r=t.hostDisconnected)==null?void 0:r.call(t)})}attributeChangedCallback(e,t,r){this._$AK(e,r)}_$ET(e,t){var o;let r=this.constructor.elementProperties.get(e),a=this.constructor._$Eu(e,r);if(a!==void 0&&r.reflect===!0){let n=(((o=r.converter)==null?void 0:o.toAttribute)!==void 0?r.converter:X1).toAttribute(t,r.type);this._$Em=e,n==null?this.removeAttribute(a):this.setAttribute(a,n),this._$Em=null}}_$AK(e,t){var o,n,i;let r=this.constructor,a=r._$Eh.get(e);if(a!==void 0&&this._$Em!==a){let l=r.getPropertyOptions(a),d=typeof l.converter=="function"?{fromAttribute:l.converter}:((o=l.converter)==null?void 0:o.fromAttribute)!==void 0?l.converter:X1;this._$Em=a;let p=d.fromAttribute(t,l.type);this[a]=(i=p!=null?p:(n=this._$Ej)==null?void 0:n.get(a))!=null?i:p,this._$Em=null}}requestUpdate(e,t,r,a=!1,o){var n,i;if(e!==void 0){let l=this.constructor;if(a===!1&&(o=this[e]),r!=null||(r=l.getPropertyOptions(e)),!(((n=r.hasChanged)!=null?n:Ve)(o,t)||r.useDefault&&r.reflect&&o===((i=this._$Ej)==null?void 0:i.get(e))&&!this.hasAttribute(l._$Eu(e,r))))return;this.C(e,t,r)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(e,t,{useDefault:r,reflect:a,wrapped:o},n){var i,l,d;r&&!((i=this._$Ej)!=null?i:this._$Ej=new Map).has(e)&&(this._$Ej.set(e,(l=n!=null?n:t)!=null?l:this[e]),o!==!0||n!==void 0)||(this._$AL.has(e)||(this.hasUpdated||r||(t=void 0),this._$AL.set(e,t)),a===!0&&this._$Em!==e&&((d=this._$Eq)!=null?d:this._$Eq=new Set).add(e))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(t){Promise.reject(t)}let e=this.scheduleUpdate();return e!=null&&await e,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){var r,a;if(!this.isUpdatePending)return;if(!this.hasUpdated){if((r=this.renderRoot)!=null||(this.renderRoot=this.createRenderRoot()),this._$Ep){for(let[n,i]of this._$Ep)this[n]=i;this._$Ep=void 0}let o=this.constructor.elementProperties;if(o.size>0)for(let[n,i]of o){let{wrapped:l}=i,d=this[n];l!==!0||this._$AL.has(n)||d===void 0||this.C(n,void 0,i,d)}}let e=!1,t=this._$AL;try{e=this.shouldUpdate(t),e?(this.willUpdate(t),(a=this._$EO)==null||a.forEach(o=>{var n;return(n=o.hostUpdate)==null?void 0:n.call(o)}),this.update(t)):this._$EM()}catch(o){throw e=!1,this._$EM(),o}e&&this._$AE(t)}willUpdate(e){}_$AE(e){var t;(t=this._$EO)==null||t.forEach(r=>{var a;return(a=r.hostUpdated)==null?void 0:a.call(r)}),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(e)),this.updated(e)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(e){return!0}update(e){this._$Eq&&(this._$Eq=this._$Eq.forEach(t=>this._$ET(t,this[t]))),this._$EM()}updated(e){}firstUpdated(e){}},Pe;T.elementStyles=[],T.shadowRootOptions={mode:"open"},T[n1("elementProperties")]=new Map,T[n1("finalized")]=new Map,Q1==null||Q1({ReactiveElement:T}),((Pe=R.reactiveElementVersions)!=null?Pe:R.reactiveElementVersions=[]).push("2.1.2");var i1=globalThis,Ne=s=>s,x1=i1.trustedTypes,je=x1?x1.createPolicy("lit-html",{createHTML:s=>s}):void 0,ee="$lit$",C=`lit$${Math.random().toFixed(9).slice(2)}$`,te="?"+C,Ft=`<${te}>`,N=document,l1=()=>N.createComment(""),c1=s=>s===null||typeof s!="object"&&typeof s!="function",se=Array.isArray,Ye=s=>se(s)||typeof(s==null?void 0:s[Symbol.iterator])=="function",Z1=`[ 	
\f\r]`,o1=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Be=/-->/g,Fe=/>/g,P=RegExp(`>|${Z1}(?:([^\\s"'>=/]+)(${Z1}*=${Z1}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),We=/'/g,De=/"/g,Ge=/^(?:script|style|textarea|title)$/i,re=s=>(e,...t)=>({_$litType$:s,strings:e,values:t}),c=re(1),Ke=re(2),r0=re(3),L=Symbol.for("lit-noChange"),y=Symbol.for("lit-nothing"),Ie=new WeakMap,V=N.createTreeWalker(N,129);function Qe(s,e){if(!se(s)||!s.hasOwnProperty("raw"))throw Error("invalid template strings array");return je!==void 0?je.createHTML(e):e}var Xe=(s,e)=>{let t=s.length-1,r=[],a,o=e===2?"<svg>":e===3?"<math>":"",n=o1;for(let i=0;i<t;i++){let l=s[i],d,p,h=-1,g=0;for(;g<l.length&&(n.lastIndex=g,p=n.exec(l),p!==null);)g=n.lastIndex,n===o1?p[1]==="!--"?n=Be:p[1]!==void 0?n=Fe:p[2]!==void 0?(Ge.test(p[2])&&(a=RegExp("</"+p[2],"g")),n=P):p[3]!==void 0&&(n=P):n===P?p[0]===">"?(n=a!=null?a:o1,h=-1):p[1]===void 0?h=-2:(h=n.lastIndex-p[2].length,d=p[1],n=p[3]===void 0?P:p[3]==='"'?De:We):n===De||n===We?n=P:n===Be||n===Fe?n=o1:(n=P,a=void 0);let u=n===P&&s[i+1].startsWith("/>")?" ":"";o+=n===o1?l+Ft:h>=0?(r.push(d),l.slice(0,h)+ee+l.slice(h)+C+u):l+C+(h===-2?i:u)}return[Qe(s,o+(s[t]||"<?>")+(e===2?"</svg>":e===3?"</math>":"")),r]},m1=class s{constructor({strings:e,_$litType$:t},r){let a;this.parts=[];let o=0,n=0,i=e.length-1,l=this.parts,[d,p]=Xe(e,t);if(this.el=s.createElement(d,r),V.currentNode=this.el.content,t===2||t===3){let h=this.el.content.firstChild;h.replaceWith(...h.childNodes)}for(;(a=V.nextNode())!==null&&l.length<i;){if(a.nodeType===1){if(a.hasAttributes())for(let h of a.getAttributeNames())if(h.endsWith(ee)){let g=p[n++],u=a.getAttribute(h).split(C),f=/([.?@])?(.*)/.exec(g);l.push({type:1,index:o,name:f[2],strings:u,ctor:f[1]==="."?z1:f[1]==="?"?k1:f[1]==="@"?S1:B}),a.removeAttribute(h)}else h.startsWith(C)&&(l.push({type:6,index:o}),a.removeAttribute(h));if(Ge.test(a.tagName)){let h=a.textContent.split(C),g=h.length-1;if(g>0){a.textContent=x1?x1.emptyScript:"";for(let u=0;u<g;u++)a.append(h[u],l1()),V.nextNode(),l.push({type:2,index:++o});a.append(h[g],l1())}}}else if(a.nodeType===8)if(a.data===te)l.push({type:2,index:o});else{let h=-1;for(;(h=a.data.indexOf(C,h+1))!==-1;)l.push({type:7,index:o}),h+=C.length-1}o++}}static createElement(e,t){let r=N.createElement("template");return r.innerHTML=e,r}};function j(s,e,t=s,r){var n,i,l;if(e===L)return e;let a=r!==void 0?(n=t._$Co)==null?void 0:n[r]:t._$Cl,o=c1(e)?void 0:e._$litDirective$;return(a==null?void 0:a.constructor)!==o&&((i=a==null?void 0:a._$AO)==null||i.call(a,!1),o===void 0?a=void 0:(a=new o(s),a._$AT(s,t,r)),r!==void 0?((l=t._$Co)!=null?l:t._$Co=[])[r]=a:t._$Cl=a),a!==void 0&&(e=j(s,a._$AS(s,e.values),a,r)),e}var _1=class{constructor(e,t){this._$AV=[],this._$AN=void 0,this._$AD=e,this._$AM=t}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(e){var d;let{el:{content:t},parts:r}=this._$AD,a=((d=e==null?void 0:e.creationScope)!=null?d:N).importNode(t,!0);V.currentNode=a;let o=V.nextNode(),n=0,i=0,l=r[0];for(;l!==void 0;){if(n===l.index){let p;l.type===2?p=new Y(o,o.nextSibling,this,e):l.type===1?p=new l.ctor(o,l.name,l.strings,this,e):l.type===6&&(p=new A1(o,this,e)),this._$AV.push(p),l=r[++i]}n!==(l==null?void 0:l.index)&&(o=V.nextNode(),n++)}return V.currentNode=N,a}p(e){let t=0;for(let r of this._$AV)r!==void 0&&(r.strings!==void 0?(r._$AI(e,r,t),t+=r.strings.length-2):r._$AI(e[t])),t++}},Y=class s{get _$AU(){var e,t;return(t=(e=this._$AM)==null?void 0:e._$AU)!=null?t:this._$Cv}constructor(e,t,r,a){var o;this.type=2,this._$AH=y,this._$AN=void 0,this._$AA=e,this._$AB=t,this._$AM=r,this.options=a,this._$Cv=(o=a==null?void 0:a.isConnected)!=null?o:!0}get parentNode(){let e=this._$AA.parentNode,t=this._$AM;return t!==void 0&&(e==null?void 0:e.nodeType)===11&&(e=t.parentNode),e}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(e,t=this){e=j(this,e,t),c1(e)?e===y||e==null||e===""?(this._$AH!==y&&this._$AR(),this._$AH=y):e!==this._$AH&&e!==L&&this._(e):e._$litType$!==void 0?this.$(e):e.nodeType!==void 0?this.T(e):Ye(e)?this.k(e):this._(e)}O(e){return this._$AA.parentNode.insertBefore(e,this._$AB)}T(e){this._$AH!==e&&(this._$AR(),this._$AH=this.O(e))}_(e){this._$AH!==y&&c1(this._$AH)?this._$AA.nextSibling.data=e:this.T(N.createTextNode(e)),this._$AH=e}$(e){var o;let{values:t,_$litType$:r}=e,a=typeof r=="number"?this._$AC(e):(r.el===void 0&&(r.el=m1.createElement(Qe(r.h,r.h[0]),this.options)),r);if(((o=this._$AH)==null?void 0:o._$AD)===a)this._$AH.p(t);else{let n=new _1(a,this),i=n.u(this.options);n.p(t),this.T(i),this._$AH=n}}_$AC(e){let t=Ie.get(e.strings);return t===void 0&&Ie.set(e.strings,t=new m1(e)),t}k(e){se(this._$AH)||(this._$AH=[],this._$AR());let t=this._$AH,r,a=0;for(let o of e)a===t.length?t.push(r=new s(this.O(l1()),this.O(l1()),this,this.options)):r=t[a],r._$AI(o),a++;a<t.length&&(this._$AR(r&&r._$AB.nextSibling,a),t.length=a)}_$AR(e=this._$AA.nextSibling,t){var r;for((r=this._$AP)==null?void 0:r.call(this,!1,!0,t);e!==this._$AB;){let a=Ne(e).nextSibling;Ne(e).remove(),e=a}}setConnected(e){var t;this._$AM===void 0&&(this._$Cv=e,(t=this._$AP)==null||t.call(this,e))}},B=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(e,t,r,a,o){this.type=1,this._$AH=y,this._$AN=void 0,this.element=e,this.name=t,this._$AM=a,this.options=o,r.length>2||r[0]!==""||r[1]!==""?(this._$AH=Array(r.length-1).fill(new String),this.strings=r):this._$AH=y}_$AI(e,t=this,r,a){let o=this.strings,n=!1;if(o===void 0)e=j(this,e,t,0),n=!c1(e)||e!==this._$AH&&e!==L,n&&(this._$AH=e);else{let i=e,l,d;for(e=o[0],l=0;l<o.length-1;l++)d=j(this,i[r+l],t,l),d===L&&(d=this._$AH[l]),n||(n=!c1(d)||d!==this._$AH[l]),d===y?e=y:e!==y&&(e+=(d!=null?d:"")+o[l+1]),this._$AH[l]=d}n&&!a&&this.j(e)}j(e){e===y?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,e!=null?e:"")}},z1=class extends B{constructor(){super(...arguments),this.type=3}j(e){this.element[this.name]=e===y?void 0:e}},k1=class extends B{constructor(){super(...arguments),this.type=4}j(e){this.element.toggleAttribute(this.name,!!e&&e!==y)}},S1=class extends B{constructor(e,t,r,a,o){super(e,t,r,a,o),this.type=5}_$AI(e,t=this){var n;if((e=(n=j(this,e,t,0))!=null?n:y)===L)return;let r=this._$AH,a=e===y&&r!==y||e.capture!==r.capture||e.once!==r.once||e.passive!==r.passive,o=e!==y&&(r===y||a);a&&this.element.removeEventListener(this.name,this,r),o&&this.element.addEventListener(this.name,this,e),this._$AH=e}handleEvent(e){var t,r;typeof this._$AH=="function"?this._$AH.call((r=(t=this.options)==null?void 0:t.host)!=null?r:this.element,e):this._$AH.handleEvent(e)}},A1=class{constructor(e,t,r){this.element=e,this.type=6,this._$AN=void 0,this._$AM=t,this.options=r}get _$AU(){return this._$AM._$AU}_$AI(e){j(this,e)}},Ze={M:ee,P:C,A:te,C:1,L:Xe,R:_1,D:Ye,V:j,I:Y,H:B,N:k1,U:S1,B:z1,F:A1},J1=i1.litHtmlPolyfillSupport,Ue;J1==null||J1(m1,Y),((Ue=i1.litHtmlVersions)!=null?Ue:i1.litHtmlVersions=[]).push("3.3.3");var Je=(s,e,t)=>{var o,n;let r=(o=t==null?void 0:t.renderBefore)!=null?o:e,a=r._$litPart$;if(a===void 0){let i=(n=t==null?void 0:t.renderBefore)!=null?n:null;r._$litPart$=a=new Y(e.insertBefore(l1(),i),i,void 0,t!=null?t:{})}return a._$AI(s),a};var F=globalThis,M=class extends T{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){var t,r;let e=super.createRenderRoot();return(r=(t=this.renderOptions).renderBefore)!=null||(t.renderBefore=e.firstChild),e}update(e){let t=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(e),this._$Do=Je(t,this.renderRoot,this.renderOptions)}connectedCallback(){var e;super.connectedCallback(),(e=this._$Do)==null||e.setConnected(!0)}disconnectedCallback(){var e;super.disconnectedCallback(),(e=this._$Do)==null||e.setConnected(!1)}render(){return L}},e2;M._$litElement$=!0,M.finalized=!0,(e2=F.litElementHydrateSupport)==null||e2.call(F,{LitElement:M});var ae=F.litElementPolyfillSupport;ae==null||ae({LitElement:M});var t2;((t2=F.litElementVersions)!=null?t2:F.litElementVersions=[]).push("4.2.2");function G(s,e){customElements.get(s)||customElements.define(s,e)}var It=11e3,s2=new WeakMap,K=class s{constructor(e){this.connection=e;this.closings=0;this.silent=!1;this.watchers=new Set;this.answers=()=>new Promise(e=>{if(!this.alive)return e(!1);let t=window.setTimeout(()=>{e(!1),this.setSilent(!0)},4e3),r=a=>{clearTimeout(t),a&&this.setSilent(!1),e(a)};this.connection.sendMessagePromise({type:"ping"}).then(()=>r(!0),()=>r(!1))});e.addEventListener("ready",()=>this.tell()),e.addEventListener("disconnected",()=>{this.closings++,this.silent=!1,clearTimeout(this.giveUp),this.tell()})}static of({connection:e}){var r;let t=(r=s2.get(e))!=null?r:new s(e);return s2.set(e,t),t}get alive(){return this.connection.connected&&!this.silent}watch(e){return this.watchers.size||(this.beat=window.setInterval(this.answers,5e3),document.addEventListener("visibilitychange",this.answers)),this.watchers.add(e),()=>{this.watchers.delete(e),!this.watchers.size&&(clearInterval(this.beat),document.removeEventListener("visibilitychange",this.answers))}}setSilent(e){e!==this.silent&&(this.silent=e,clearTimeout(this.giveUp),e&&(this.giveUp=window.setTimeout(()=>this.connection.reconnect(!0),It)),this.tell())}tell(){for(let e of[...this.watchers])e(this.alive)}};function r2(s,e,t,r){let a=K.of(s),{closings:o}=a,n=!1,i=()=>a.closings===o,l=p=>{n||(p.type==="closed"?r==null||r():t(p))},d=a.alive?s.connection.subscribeMessage(l,{...e,say_closed:!0},{resubscribe:!1}):Promise.reject();return d.catch(()=>n||(r==null?void 0:r())),()=>{n||(n=!0,d.then(p=>i()?p():void 0).catch(()=>{}))}}var Ut=1500,M1=class{constructor(e,t){this.hass=e;this.tv=t;this.name="";this.opened=!1;this.connect=()=>{this.drop(),this.name=String(Math.random());let e={type:"werewolf/screen",name:this.name,tv:this.tv};this.unsubscribe=r2(this.hass,e,this.received,this.lose)};this.received=e=>{var t,r;this.opened||(this.opened=!0,(t=this.events)==null||t.opened()),(r=this.events)==null||r.received(e)};this.lose=()=>{var e;this.drop(),this.timer=window.setTimeout(this.connect,Ut),(e=this.events)==null||e.lost()};this.pulse=K.of(e)}open(e){this.events=e,this.unwatch=this.pulse.watch(t=>t?this.connect():this.lose()),this.connect()}send(e){if(!this.opened||!this.pulse.alive)return;let t={type:"werewolf/frame",name:this.name,frame:e};this.hass.connection.sendMessagePromise(t).catch(()=>{}),this.pulse.answers()}close(){var e;(e=this.unwatch)==null||e.call(this),this.drop()}url(e){return this.hass.hassUrl(e)}drop(){var e;clearTimeout(this.timer),(e=this.unsubscribe)==null||e.call(this),this.opened=!1}};var a2={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},E1=s=>(...e)=>({_$litDirective$:s,values:e}),Q=class{constructor(e){}get _$AU(){return this._$AM._$AU}_$AT(e,t,r){this._$Ct=e,this._$AM=t,this._$Ci=r}_$AS(e,t){return this.update(e,t)}update(e,t){return this.render(...t)}};var{I:Yt}=Ze,n2=s=>s;var o2=()=>document.createComment(""),X=(s,e,t)=>{var o;let r=s._$AA.parentNode,a=e===void 0?s._$AB:e._$AA;if(t===void 0){let n=r.insertBefore(o2(),a),i=r.insertBefore(o2(),a);t=new Yt(n,i,s,s.options)}else{let n=t._$AB.nextSibling,i=t._$AM,l=i!==s;if(l){let d;(o=t._$AQ)==null||o.call(t,s),t._$AM=s,t._$AP!==void 0&&(d=s._$AU)!==i._$AU&&t._$AP(d)}if(n!==a||l){let d=t._$AA;for(;d!==n;){let p=n2(d).nextSibling;n2(r).insertBefore(d,a),d=p}}}return t},H=(s,e,t=s)=>(s._$AI(e,t),s),Gt={},q1=(s,e=Gt)=>s._$AH=e,i2=s=>s._$AH,T1=s=>{s._$AR(),s._$AA.remove()};var l2=E1(class extends Q{constructor(){super(...arguments),this.key=y}render(s,e){return this.key=s,e}update(s,[e,t]){return e!==this.key&&(q1(s),this.key=e),t}});var oe='system-ui, Roboto, "Segoe UI", "Helvetica Neue", Arial, sans-serif',ne=document.createElement("canvas").getContext("2d");function _(s){return ne?(ne.font=`600 100px ${oe}`,ne.measureText(s).width/100):s.length}var k=(s,e,t)=>`font-size:${Math.max(1,Math.min(t,e/_(s))).toFixed(2)}em`,ie=.55;function W(s,e){let t=Math.max(ie,Math.min(1,e/(s+.1)));return t<1?`width:${100/t}%;transform:scaleX(${t})`:""}var C1=(s,e)=>W(Math.max(...s.split(/[\s-]/).map(_))*1.05,e);var c2=v`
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

    --body-font: ${$1(oe)};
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
`;var Kt=v`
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
`,m2=[c2,Kt];var d2=["barn-owl","cat","rabbit-head","hedgehog","squirrel","duck","goose","pig","penguin","bull","donkey","deer","boar","badger","mouse","bat","butterfly","seagull","sparrow","hummingbird","dolphin","flamingo","sitting-dog","turtle"];var p2=["wolves","piper","white_wolf","serial_killer","mafia"];var m=["M179.3 39c-24.6 38.7-36.6 100.7-10.9 146.9l-16.3 9.2a130 130 0 0 1-13.9-37.2 316 316 0 0 0-105-2.1c34 10.1 52.8 23.7 76.7 46.7-26.8 9.7-60.3 30.2-93 70.2 35.5-8.8 64.9-11.5 89.5-6.3-37 22.5-64 56.1-88.3 114.1C54 363.3 83 361.7 121 361.7a218 218 0 0 0-36.3 112.8c24.5-26 57.6-60.2 87.2-79q4.5 44.8 35.9 85.3a307 307 0 0 1 31.6-133.4c-18.8 9-32.4 18.1-49.9 29.3l18.7-83.7c-23.3 2.4-39 10-60.5 18.5l49.1-99.2 16.8 8.3-28.4 57.4a99 99 0 0 1 45.7-1.3l-13.6 61c65.3-36.2 148.3-45.9 226.7-50a435 435 0 0 0 18.8-34.8l-6.3-24.4-24.4 30.8-7.8-27.5-22.5 29.2-7.5-26.1-23.9 31.5-7.7-28.2-23.8 31.4 1.2-41.1 22.6-42.7 7.6 28.3 23.9-31.5 7.6 28.2 23.5-30 6.5 26.9 24.5-30.8 7.8 27.5 24.6-32 7.4-35.7c-55.5-3.7-106.3 4.8-154 9.8A179 179 0 0 0 220.2 128zm146.2 119.3c-4.5 14.2-13 18.3-24.7 20.6a51 51 0 0 1-34.4-30.2c20.4-3.8 42.4 3.4 59.1 9.6","M254.6 20.8a168.2 168.2 0 0 0-119 286.8 168 168 0 0 0 237.7-.3A167.9 167.9 0 0 0 254.6 20.8m-.2 18.4a149 149 0 0 1 74.3 20c-13.6-4-26.2-2.5-34.2 5.5-14.4 14.4-7.8 44.5 14.8 67 22.6 22.7 52.6 29.3 67 14.9 8.6-8.6 9.8-22.5 4.7-37.2a149 149 0 0 1-126.3 228.7 51 51 0 0 0 24.5-13.4c28.8-28.9 15.6-89-29.6-134.2S144.3 132 115.4 161a49 49 0 0 0-9.7 13.9A149 149 0 0 1 254.4 39.2m132.6 280-.6.7a187 187 0 0 1-264 .4l-.9-.9c-12 9.5-18.8 20.4-18.8 32 0 36.6 67.3 66.2 151.4 66.2s152-29.6 152-66.2c0-11.6-7-22.6-19.1-32.1m39.7 54.6c-22.2 32.3-91.2 56-172.6 56-81.2 0-150-23.5-172.4-55.6-12.7 11.3-19.8 24-19.8 37.5 0 47 85.6 85 192.1 85s193-38 193-85c0-13.6-7.3-26.5-20.3-37.9","M49 19.7v10.7C49 133.6 59.3 236.5 90.1 320 121 403.4 173 468 254.7 490.5l2.2.7 2.3-.5c89.7-19.2 142.3-84 171.2-168.4s35.4-188.6 35.4-291.9V19.7L455 21.2a1395 1395 0 0 1-395.5 0zM67.7 41Q162.6 54 257.5 53.8v184.5h174.8q-7.3 41.6-19.6 78c-27.4 79.9-73.8 137.3-155.2 155.5V238.3h-171C73.7 177.3 68.3 109.5 67.8 41","M89.6 18 78.8 28.9l27.6 333.6-83 93 33.2 33.2 90.2-80.5L483 433l.2.2.1-.2 10.6-10.6q-2.4-2.5-4.7-5.2c-21.3-25.5-25.4-63.2-35.5-109-8.3-38-21.2-81.1-53-125.1l-38.1 50.8c29 36.1 46 67.8 59.7 96.3 15 31.2 26.1 59 44.5 83.7l-301.5-22.4 172.2-154 64.4-85.9-41.5-41.5-86 64.3-151.6 169.7L98.2 45.3c24.6 18.3 52.4 29.4 83.6 44.4a473 473 0 0 1 96.3 59.7l50.8-38c-44-32-87-44.8-125-53.1-46-10-83.6-14.2-109.1-35.5Q92 20.5 89.6 18m317 .3a87.1 87.1 0 0 0-23 4 29 29 0 0 0-9.8 4.7 7 7 0 0 0-2.7 6.2l5 62.3a7 7 0 0 0 2 4.6l33.7 33.6a7 7 0 0 0 4.5 2l62.4 5.1a7 7 0 0 0 6.2-2.7c2.3-3 3.4-6 4.6-9.7a87 87 0 0 0 3.1-12.8q1.3-7 .9-13.7c-.3-4.4-1-9-4.8-12.8l-66-65.9c-3.7-3.8-8.3-4.5-12.7-4.8zm.1 14.4h2.3c2.4.2 3.7 1 3.7.8l65.7 65.7c-.2 0 .6 1.3.8 3.7.1 2.7-.1 6.5-.7 10.3a74 74 0 0 1-2.6 10.7c-.4 1.2-.6 1.2-1 2.2l-54.7-4.4-30-30-4.4-54.8 2.2-.9a74 74 0 0 1 18.7-3.3m-48 120.4-18.9 31.6-204.5 204.5-8.8-.7-1.2-14.5 201.9-202z","M254.7 18.3a236 236 0 0 0-224.4 309c38.3-12 76.7-21.2 115 0l86.7-23.6-21.7-11.5c-2.5-58.2-.8-90.5 9.8-123l-59.6 23.5c20.2-31 48.1-49.4 75.5-64.8-2-48.2-52.6-51.8-101-47.7L237.3 45l61 45c14.2-11.7 25-25.7 30.1-45 13 28.4 12 67.5-15.3 86 8.6 18.7.8 43-18.5 49.9l35.4 46.7 67.8 31 92-24.9A236 236 0 0 0 254.6 18.3m38.2 191.4c-20 11.5-30.9 32.7-23.8 62.3l28.2 14 72.3-19.6-49.5-22.7-2.2-1-1.4-1.9zM490.6 253l-168.1 45.6 41.6 20.6-42.6 80.6-15.6-2.1 16.7 56.6L274 407l18.5 62.5L220 399l14.8-11-52.5-7.2 73-64-106 28.7c-6.2 43.9-35.5 59.6-68.5 68 43.2 46.7 105 76 173.8 76 130.2 0 236-105 236-235.2z","M319 35.4c-27.3-.3-52.4 19.4-62 46-9.8-26.8-35.3-46.6-62.8-46a64 64 0 0 0-45 21.5c-11.5 12-18 27.8-24.4 43.8-15 22.5-35.1 39.3-64.2 45.9 7 6.3 14.6 9.7 22.7 11-14.2 7.9-33.6 12.2-61.3 10.8 20.5 26.3 52.6 35.3 86.3 34.5 60.7-2.3 91.4-33.3 109.4-64.8l16.2 9.2c-20.4 35.8-59.1 71.5-127.3 74.1v.7a82 82 0 0 0 3.7 21.7l-.2-.5 29.5 115 4.6-38.7c17 31.5 37.7 64.8 56.5 94l1.6-46.2c5.9 38.5 20.7 73.5 39.1 107 9.3 13.5 15.3 21.8 15.3 21.8s7-9.7 17.8-25.6l.2-.3c20.8-32.8 38.1-67.2 46.5-105.9l-1 37.4q14-22 28-45.6v28.5l40.6-104.2c9.9-21.6 16.5-40.5 17.7-54.3-65.7-8-111.2-41.9-132.3-78.9l16.2-9.2c19.7 34.5 66.5 68.9 138.3 71 15-.3 29.9-3.6 45.6-11.3q-22.1.2-38.5-3.4c23.3-5.2 43.5-16.8 56-38-102.5 21.3-90.3-61-127.1-99.5A64 64 0 0 0 319 35.4","M281.5 19.3c-25.2.2-60.4 33-86.1 69a143 143 0 0 1 11.5 10.9q14.1 15.2 26.1 34.6 17.3-27.1 35.8-46.9c19-20.3 39.1-34.4 60-38.7C316 30.9 300.5 20 281.5 19.3m62.8 45.4h-2.6c-18.1.3-38.7 12.1-59.8 34.6-21.1 22.4-42.3 55-61.7 94A953 953 0 0 0 149 398q8.1 15.7 20 30a92 92 0 0 1 32-51.8l11.2-8.4 3 13.6c1.7 7.3 7.8 21.2 15.5 34.2 5.8 9.7 12.6 19.2 18.6 25.9 13.8-16.2 20.9-44 28.2-62.4l4.5-11.1 9.4 7.3c10.4 8 19.5 19.7 26.8 31.8q5.6 9.4 9.3 18.4c12-15 20.4-33 27-51.2a743 743 0 0 1-14.4-36.1c-7-19.3-12.3-38.3-13.3-56.4a75 75 0 0 1 13.5-50.6c8-10.6 18.7-17.7 30.8-18 12.1-.1 24 6.2 35.4 17.3 18 17.6 36.4 48.3 55.5 94.4 1.3-54.7-3.2-113.5-17.4-161.2-9-30-21.8-55.5-38.6-72.8a81 81 0 0 0-61.7-26M139.3 83q-6.7 0-13.7 1.8C78 97.2 57.1 135.2 48.1 182.4c-4.1 21.4-5.4 44.3-5.3 66.7q2.3 0 4.6.3 2.6-9.2 5.7-17.5a74 74 0 0 1 19.5-31.3c8.8-7.5 21.5-10 34.1-5.5 26.8 9.6 40.1 35.8 45.2 66.2 2.5 14.8 3.3 31 2.8 47.7 14.3-44.7 31-86.8 49.4-123.7q9-18 18.3-34a215 215 0 0 0-28.6-39.8c-16-17-32.5-27.1-50.1-28.5zm232 148.3c-5.5 0-10.7 2.9-16.6 10.7l-3.1 4.8q10.8 14 21.3 30.7a41 41 0 0 1 12.4-2.6q-1.5-19-4.1-41-5.6-2.9-9.8-2.6M41.9 267c-12.8 0-23 10.2-23 23s10.2 23 23 23 23-10.2 23-23-10.2-23-23-23m345.8 25.7c-12.8 0-23 10.2-23 23s10.2 23 23 23 23-10.2 23-23-10.2-23-23-23m82.6 56.5c-12.8 0-23 10.1-23 23s10.2 23 23 23 23-10.2 23-23-10.2-23-23-23m-99.3 32.6c-8.7 24-20.6 48.8-41.5 68L317 461.1l-2.4-16.8c-1-6.2-5.4-17.5-11.8-28.2q-5.9-9.6-12.9-17.6c-6.2 19.2-14.6 45.8-34.6 62.4l-5.8 4.7-5.7-4.8c-10.3-8.6-20.1-22.1-28.5-36.2q-7.6-13-12.6-25a91 91 0 0 0-18.6 48.4l-1.3 19.5-14-13.6a187 187 0 0 1-40.1-57L117 445.8c-.3 5.8-.6 12.6-.3 18.5.3 6.1 2.3 11 2 10.6 4.1 4.7 20 11.3 42.3 14.5s50.5 4 80.2 2.9c59.3-2.5 124.7-13.7 159.1-29.2 5-2.2 13.9-16 .5-35.9z","M343.3 22.2c-57.3 0-61.2 36.2-91.1 54.9-97.4-34.6-119 144.4-82.4 252.9-15.4 32-30.7 75.9-43.8 135 56.9 30.6 119.2 38.6 182.3 9.8a782 782 0 0 0-22-95.4c25-12.6 59.6-14.5 86.5 14.4.2-28.6-19-41-40.5-42.2l-22-47.3c42.5-45 74.3-100.2 57.8-157-10.3-38.5 58.2-62.3 122.4-53.8-24.6-21.2-56-30.5-85.9-33.9-8.8-21.8-32.6-37.4-61.3-37.4m11 22a17.8 17.8 0 1 1 0 35.5 17.8 17.8 0 0 1 0-35.5m-58.1 274.2 16.3 35a59 59 0 0 0-29.3 15.6l-9.5-30.2a500 500 0 0 0 22.5-20.4","M18.2 23v26.6l55.4 54a113 113 0 0 1 15.3-15.4L22 22.9zm323 57.8c-33 .3-67.9 19-88.5 59l-8.3 16.2-8.3-16.2c-26-50.9-67.8-64.4-104.1-53.9s-67.4 46-68.1 100c-.8 57.7 34 92.4 73.3 130.8C172 350.6 210 387 223 442a671 671 0 0 1 81.7-86.7L227.2 280c-6.3-6-8.8-14.5-7.8-21.7 1.1-7.3 5-13.4 10-18 5-4.7 11.3-8 18.4-9a26 26 0 0 1 5.5 0c5.6.4 11.3 2.7 15.8 7l77.8 75.7h.1l1.3 1.4 3-2.8c43.5-41.4 74.9-79.6 75.7-133.8.8-58-30.7-89.1-68.3-96.4a87 87 0 0 0-14.3-1.5zm-90.1 168.9h-.9c-2.5.4-5.7 2-8 4.1s-4 5-4.3 7-.2 3.3 2.3 5.7l77.8 75.7c27 26.5 41.3 45 41 64.2-.2 9.6-5 18.2-12 24.8q-5.6 5-12.8 9.4c43.7 26 104.8 49 157 54.4-1-50.9-26.6-107.7-55.1-151q-1.8 3.8-4 7.3a37 37 0 0 1-21.1 17.3q-14.8 3.9-33.3-6.2a199 199 0 0 1-43.8-35.1l-.1-.1-77.8-75.6q-2.2-2.2-5-2","M254.1 398.3c16.7 0 30.3 18.6 30.3 41.4s-13.6 41.4-30.3 41.4-30.3-18.6-30.3-41.4 13.6-41.4 30.3-41.4m-27.5-5.4H177c-49.5-30.2-34-49.3 7.7-66l-4.2 32.2 21 2.3 9.8-69h85.4l9.8 69 21-2.3-4.2-32.2c41.7 16.7 57.2 35.8 7.7 66h-49.5c-8-7.1-17.6-11.2-27.5-11.2s-19.6 4-27.5 11.2m70.8-118.8h-86.6l-13.7-28c38-10.5 76-11.9 114 0zm-96.1-48q18.7-4.5 37.6-6l-5.3-25.3 17.7-3.3 4.2-33-68.2 3.6zm61-6.6 17.3-147.8 20.8 1 2.5 83.3 32.5-1.7 2.5 20.6-34.2 6.6 1.3 43.8a202 202 0 0 0-42.8-5.8M367 176.9l13-52.2-16.2-4-13 52.2zM279.3 50.1l55.4-4.2-1.3-16.7-55.4 4.3z","M254.1 18.6c-81.4 0-231.4 156-171.6 300.8 8 25.3 27.8 50.4 49.1 77.1 24.4 30.6 51.6 63.2 68.7 96.9h20.5c-18.1-39.8-48.5-75.9-74.6-108.6-27.4-34.3-48.7-65.2-48.7-87.9 0-9.1 2.2-18.1 5.5-26.3 23-61.4 114-119.7 148.5-135l3.6-2 3.9 1.3c60.9 20.9 129.3 66.7 154 135.7 4.1 11.7 5.9 18 5.6 27.3-.5 15.8-24.5 54.7-55 88.7-29.1 32.4-62.4 67.7-80 106.7h20.5c16.8-32.2 46.2-64 73.3-94.2 23.2-25.6 45.3-50 54.9-74.8 52.9-124-99.2-305.7-178.2-305.7m.8 135.5c-38.7 21.5-85.1 52.2-113.7 88.2 9.7 83 59 146.1 118.3 146.1s108.3-62.7 118.2-145.3c-28.9-42.1-78-72.9-122.8-89m-58.3 83h2.4q19.6.3 39.1 7.4c-16.8 40.6-59 42-78.1 0q18.3-7.2 36.6-7.4m124.9 0q19.5-.2 39.1 7.4c-19.2 42-61.3 40.6-78.2 0a118 118 0 0 1 39.1-7.4","M255.6 22A229.6 229.6 0 0 0 37.7 324.5c40.2-24.2 76-41.2 107.6-52-35.8 5.6-66.4 23.6-109.9 4 31.6-27.8 87.7-65.9 138.6-71.7 26.5-21.6 68-44 89.6-37.3 30.5-26.9 68-61 108.1-85.7a76 76 0 0 1 12.6 57.8c-80.4 20.2-61.7 149 13.5 67.5q9.5 19.3 9 41.4a731 731 0 0 1-101.9 88c.5 23.9-5.6 52.8-19 84.7-5.6 13.4-7.3 36.4 23 54a229.7 229.7 0 0 0-53.3-453m3.3 164.5a93 93 0 0 0-45.9 19c12.1-.1 25.6 2.8 37.5 6 6.2-6.6 10.3-18.4 8.4-25","M416.8 425a52 52 0 0 0-13.3 23l-79-79 45-45 79 79a52 52 0 0 0-23 13.4zm-209-202.2L121.4 125l97.6 86.3 90.8 80.2 15-15c-90.6-99.3-137.8-167.8-176.3-212 0 0-39.6 13.8-122.6-38.1 0 0 7 120.4 252 297l10-10zM363 304.9a14.4 14.4 0 0 0-20.4-20.4L285 342.1a14.4 14.4 0 0 0 20.4 20.4zm123 124.3a33.7 33.7 0 0 0-47.7 0l-8.7 8.6a33.7 33.7 0 0 0 0 47.7z","M25 49v38h30V49zm48 0v38h30V49zm48 0v38h30V49zm48 0v38h30V49zm48 0v38h30V49zm48 0v38h30V49zm48 0v38h30V49zm48 0v38h30V49zm48 0v38h30V49zm48 0v38h30V49zM25 105v30h462v-30zm0 48v264.8a454 454 0 0 1 30-30.2V153zm48 0v218.4q13.9-12.1 30-25.3V153zm48 0v178.7a1349 1349 0 0 1 30-22.8V153zm48 0v142.8l15.9-11.2 14.1-9.7V153zm48 0v110a1243 1243 0 0 1 30-19v-91zm48 0v80.2a1008 1008 0 0 1 30-17V153zm48 0v53.7a776 776 0 0 1 30-14.7v-39zm48 0v31q15-6.4 30-11.7V153zm48 0v13.2q15.2-4.8 30-8.2v-5zm78 16.2a229 229 0 0 0-30 3.7V191h30zm-48 7.6q-14.7 3.6-30 8.8V207h30zM391 192q-14.8 5.6-30 12.2V223h30zm-48 20.5a829 829 0 0 0-30 15V255h30zM295 237a1040 1040 0 0 0-30 17.3V287h30zm-48 28.2a1203 1203 0 0 0-30 19.3V319h30zm-48 31.4-3.9 2.7L169 318v33h30zm-48 34.7a1296 1296 0 0 0-30 23.3V383h30zm-48 38a953 953 0 0 0-30 26.1V431h30zm-48 43.1a337 337 0 0 0-18.8 19.8q-6.2 7.3-9.1 12c-3 4.7-2.1 5.3-2.1 3.7v15h30z","M319.6 20.7c13.2 33 13.2 33-5.5 63.5 33.2-13.2 33.2-13.2 63.6 5.4-13.2-33.1-13.2-33.1 5.4-63.5-33.1 13.2-33.1 13.2-63.5-5.4M113 38c-11.8 21-11.8 21-35.7 24.2C98.3 74 98.3 74 101.5 98c11.8-21 11.8-21 35.7-24.3C116.2 62 116.2 62 113 38m76.6 56.2c-1 50.6-1 50.6-42 80.2 50.6 1 50.6 1 80.2 42 1-50.6 1-50.6 42-80.2-50.6-1-50.6-1-80.2-42m191.2 55.9c-.1 24.1-.1 24.1-19.4 38.6 24.1 0 24.1 0 38.5 19.3 0-24.1 0-24.1 19.4-38.5-24.1 0-24.1 0-38.5-19.4M196.7 234l-3.5.1c-18.6 1-41.9 8.4-77.5 22.6L76 433.6c78.5-20.8 133-22 171-4.6V247.7c-18-8.8-31.8-13.4-46.7-13.7zm122.7 11.4h-8.6c-12.8.5-27.6 2.3-45.8 4.6v177.1c43.6-7.8 106.8-4.2 171.2 7.6l-39.7-177.2c-36-8.4-56.6-11.9-77.1-12.1m2.2 17c19 .1 36.9 2.7 53.7 5l4.5 16.5c-23.8-3.8-66-5-92.5-1l-.6-17.8a185 185 0 0 1 35-2.8M71.1 267l-10.7 46h24.1L95 267zm345.8 0 39.8 177 2.2 10 22.6-.1L440.8 267zm-78.8 57.8c17 0 33.7.8 49.1 2.2l3.6 17.2c-32.7-3-72.6-2.9-103 0L287 327a555 555 0 0 1 51-2.2M56.5 331l-7 30H74l6.7-30zm274.4 27.2 14.7.2 2.6 17.5c-20-.4-47.1.6-59.8 1l-.7-17.9c16.9-.5 29.2-.8 43.2-.8m41.5.5c8.2 0 16.7.3 24.1 0l2.6 17.8a555 555 0 0 0-32-.5l-2.9-17.2zM45.3 379l-18 78 25-.2L69.9 379zm303.2 11.8q29.6 0 56.4 2.6l3 20.8c-34.3-4.2-85.7-7.7-119-3.2l-.2-18q30.2-2 59.8-2.2M181.9 435c-30.1 0-68 6.2-115.4 19.8l-7.3 2 187.8-1.3v-6.3c-16.2-9.2-37.4-14.3-65.1-14.2m134.4 6.2c-19.7 0-37.1 1.4-51.3 4.2v10l177.6-1.2a674 674 0 0 0-126.3-13M26 475v18h460v-18z","M220.4 35.4a44 44 0 0 0-18.8 8c-8.9 6.1-18.9 15.3-27.2 25.1l.3.3a162 162 0 0 0-17.6 25.7c-4.5 9-6.3 17.2-4 24.7l-17.2 5.3a51 51 0 0 1 5.1-38q3.4-6.6 7.4-12.5c-43 .1-86-2.7-130.4-7.3v409.9a265 265 0 0 1 24.8-20l1.9-1.3 2.3-.2c24-2.7 55.8-6.7 85-15.8 29-9.2 54.9-23.4 68.6-45.2l2.5-4.1 4.8-.1c91.2-2.6 140.1-20 193.7-50.2l.4-.3q-10.5-.6-22.4-.6c-20.4 0-42 3-51.4 9l-9.6-15.2c16.1-10.3 39.3-11.7 61-11.8 15.7 0 30.6 1 40.2 1.8q10.6-11.9 19.2-25.5 7.6-12.3 12.5-24.2-5.7-.8-10.6-3.3A34 34 0 0 1 424 250a41 41 0 0 1 5.3-35.7l-64.6-23.4.2-6.6c.4-9.4-6.4-27-14.6-34.7-21.5-20.1-46.9-21.6-78-34l-3.6-1.3-1.4-3.6c-10.7-25.9-17.1-44-23.5-55.5S232.3 39 220.4 35.4m-5.8 20.8 9.8 15c-29 19-29.7 35-31.2 51.7l-18-1.5a79 79 0 0 1 39.4-65.2m-95 79.3 8.1 16C85.5 173 67 198.8 61.8 222a72 72 0 0 1 50.3-16.5l15.2.6-7.8 13c-17.3 28.9-22.6 42.6-26.3 59.7q6-2.3 12.1-3c9.8-.8 19.2 2.3 29.1 7.8l9.5 5.2-6.8 8.4c-10 12.2-14 20-15.2 27.6q-.7 4.3-.2 9.3 4-4.3 8.9-7.2c9.1-5.1 19.7-5.8 33-4.6l-1.5 17.9c-12-1-18.1-.2-22.7 2.4s-8.9 7.8-14.9 18.4l-11 19.6-5.5-21.8c-3.6-14-5.9-25.3-3.9-37a65 65 0 0 1 12-26.7 23 23 0 0 0-9.3-1.3c-5.2.4-11.5 3-21 9.2l-17.3 11.4 3.6-20.5c4.3-24.5 7.5-40.2 23.6-69.5-14 2.6-23.4 10.4-37.4 25.5l-13.5 14.6-2.1-19.7c-3.8-35.6 16.8-79 76.9-109.3m143.7 27a223 223 0 0 0 56.9 16.6l3.7 17.6q-5.7 1-10.9 0a19 19 0 0 1-18.7 15.8c-10.1 0-19-8-19-18.4q0-3.7 1.4-6.9c-8.8-3.7-23.7-7-28.8-14.7 5.8-2.5 14.8-10.6 15.4-10m180.3 62.9a23 23 0 0 0-2.4 19q2.1 6.2 7.7 9.1 3.2 1.7 8.2 1.9l.7-4.4c-1-6.8-6.6-16.6-14.2-25.6","M255 18.9A235.6 235.6 0 0 0 132 455.4c15-22.2 13.7-21.2 48.6-77.3 21.4-38.6 20-74.3-22.7-88.3q-20.4-.4-41.4 3c-22.8 5.5-50.7-6.7-51.2-36.7v-3.7c-21.4-22.6-32.6-55 13-92.5-6.6 21 3.8 42.6 17.7 57.8a42 42 0 0 1 41.9 13.7 151 151 0 0 0 57.2 29.8c10-.4 13.4-4.9 12.2-12.1a295 295 0 0 0-60.7-57.1 37 37 0 0 1-15.8-30.8q-.1-10.5 3.8-18.4c-14.2-31-10.3-69.4 50.1-82.2-12.3 19.7-18.5 42.8-13.1 61.2 19.6 0 39 12.5 39.4 38q0 3.4-.4 6.6a120 120 0 0 0 19.8 63.7c15.2 9.4 27 4 29.2-19.3a129 129 0 0 0-15-40.9q-6.7-8.7-7.3-22.4a36.5 36.5 0 0 1 23.4-36.2c8.4-26.6 25.8-52 62-51.8q14.4 0 32.9 5.9c-24.8 7-41 31.9-48 54.6a38 38 0 0 1 10 26 38 38 0 0 1-9.3 26.7c-27.2 48.8-18.3 110.2-3.6 123.7 13.6 12.5 33.3 14 52.6 11 18.1-4.1 39.1 2.7 47 21.2a57 57 0 0 0 44-44.4c22.8 62-13.7 84.8-50.2 86.8-13.7 15-39.4 16.7-55.8 4.9q-.3 0-.4-.3a36 36 0 0 1-5.2-4.7 447 447 0 0 0-47.8-38.1c-28-.6-64.2 100.6-62.5 155.6A238 238 0 0 0 255 490 235.6 235.6 0 0 0 255 19","m259.1 17-42.9 111-118.9 36.3L204 160l-36.5 94.4 102.8-148.1 50.2 64.4zm50.4 63.6L346 183l-102.3-6.7 172 53.8-46.5 67.2 128.5-104.3-117-7.7zm-123.4 99L21 190.4l88 71.4-.5 127.1L136.3 284l82.3 66.9-109.3-143.4zm71.1 19q-33.6 0-67.2 77.8c43.5 77.6 88.1 86.4 134.4 0q-33.6-77.8-67.2-77.8m.4 15.6c11 8.7 19 30.6 19 56.5s-8 47.8-19 56.4c-11-8.6-19-30.5-19-56.4 0-26 8-47.8 19-56.4m82.6 10.5 5.1 180.3-78.6-22.1 140.5 87.4-30.4-111.3 73.6-103.4-82.9 69.3zM152.9 309l-43.6 159.6 99-61.5 120.6 39.4-90.5-58.2 87.1-54.2-171.2 56.6z","M141.2 16.6c3.5 67.6 1 131.2-4.1 193.7L113.5 198l14.3 41.6-61.3-24.1 53 54-41.2 2.8c30.5 19.6 68.5 32.4 90.7 59.6 27.8 39.6 43.2 79.6 44.7 155.6 22.8 10.6 51.1 10 71.6 0 4.9-78 15.1-113.1 43-154.8l.2-.1c22-27.7 60.4-40.5 91.2-60.3l-41.2-2.7 53-54.1-61.3 24.1 14.3-41.6-22.2 11.7c-10.9-61.2-19-122.3-16.5-183.5a503 503 0 0 0-63.7 150.5l-18.2-4.3q4.5-19.4 11-39.2-26.4-4.6-52.8-1.1 7.5 19.1 13.3 40l-18 5c-17.2-61.3-46.2-110.7-76.2-160.5M188 260.9q14.1.1 28.7 15.3c18 18.7 14.7 47.7-1 70.5 2.9-40.4-15-63.9-51.8-72.5q11.6-13.3 24-13.3m126.7 0q11.2 0 21.3 10.8l-.6 3.2c-35.2 9.2-53.1 32.4-52 71.8-14.7-22.8-16.8-51.8 2-70.5q15.1-15.1 29.3-15.3","M256 16c-36.4 0-73.3 13.4-140 40h280c-66.7-26.6-103.6-40-140-40M95.3 72 64 448c56 28 112 31.5 168 32V240H112v-48h288v48H280v240c56-.5 112-4 168-32L416.7 72zm65 88a8 8 0 0 1 7.7 8 8 8 0 0 1-16 0 8 8 0 0 1 8.2-8m48 0a8 8 0 0 1 7.8 8 8 8 0 0 1-16 0 8 8 0 0 1 8.2-8m48 0a8 8 0 0 1 7.8 8 8 8 0 0 1-16 0 8 8 0 0 1 8.2-8m48 0a8 8 0 0 1 7.8 8 8 8 0 0 1-16 0 8 8 0 0 1 8.2-8m48 0a8 8 0 0 1 7.8 8 8 8 0 0 1-16 0 8 8 0 0 1 8.2-8M248 240v240h16V240zm-120 48h16v16h-16zm32 0h16v16h-16zm32 0h16v16h-16zm112 0h16v16h-16zm32 0h16v16h-16zm32 0h16v16h-16zm-240 32h16v16h-16zm32 0h16v16h-16zm32 0h16v16h-16zm112 0h16v16h-16zm32 0h16v16h-16zm32 0h16v16h-16zm-240 32h16v16h-16zm32 0h16v16h-16zm32 0h16v16h-16zm112 0h16v16h-16zm32 0h16v16h-16zm32 0h16v16h-16z","M258 19.5a239 239 0 0 0-234.8 197l-.4.4.3.4a239 239 0 0 0-3 25.8q7-6 14.2-11.6c146.6-115.9 305.8-112 447.4 0q7.2 5.7 14.4 11.6a238 238 0 0 0-3-25.8l.2-.4-.4-.3A239 239 0 0 0 258.1 19.5m0 18.7a220 220 0 0 1 212 161.3c-66.9-46.7-138.2-70.8-210-71.3-72.2-.4-144.8 23-213.8 71.3A220 220 0 0 1 258 38.2m2 126.9q-29.7-.1-59.4 5.7a104 104 0 0 0-46.8 87.2 104 104 0 0 0 47.3 87.4 300 300 0 0 0 114 0 104 104 0 0 0 47.2-87.4c0-36.4-18.5-68.4-46.7-87q-27.8-5.7-55.7-6m-98 16.2A405 405 0 0 0 30.4 259a394 394 0 0 0 132.2 76.5 122.4 122.4 0 0 1-.6-154m192.2.1a122.4 122.4 0 0 1-.6 154A395 395 0 0 0 485.7 259a406 406 0 0 0-131.5-77.6M258 198.8a59 59 0 0 1 17.9 2.7 28 28 0 1 0 38 37.1 59 59 0 0 1 3.2 19.4 59.2 59.2 0 1 1-59.1-59.2m237.8 76a488 488 0 0 1-20.6 16.5v.4c-69 55.3-142 83.4-215.5 83.9s-147.7-26.7-219-83.8v-.5A491 491 0 0 1 20.2 275 238.6 238.6 0 0 0 258 496.5c125.9 0 229.2-97.9 237.8-221.6M47.2 320.2c68.6 50 140.9 74.6 212.7 74.2 71.7-.5 142.6-25.8 209-74.2a219.7 219.7 0 0 1-421.8 0","M340.6 496h-79.3c-17.3-20-47-25.9 25-118.5 12.2-15.5-46.7-47.8-56.9-35.7-28.7 46-50.6 105.2-120.6 71.5-7 26.3 4.4 54.4 10 82.6H24.4c16-47.8 23.1-101 71-127.9l40.7 20.1a153 153 0 0 1 1.7-48.6C17.4 308.5 33.3 269 25 258.8l23.4 7.6A92 92 0 0 1 67 173.6c4.4 9.8 12.4 44.3 20 66 4.6-5.6 4.3-12.5 17.4-14.3-3.3 44.2 4.5 80.5 46.4 80.7a176 176 0 0 1 51.3-52.5c-4.2-20.5-1.5-60.2-20-60.9-25.5-.9-37.3 2.8-54.8-2.8-16.2-22.3-15-47.5-12.7-67.8C59.8 94.4 66 40 100.7 33.2c-4 22.5-9.2 40.6 15.9 49.4.9-42.2 3-89.4 65.8-54.3-20.1 7.4-41.4 16.1-36 39.5 46.6-22.9 55.8 4.5 63 21.9-17.1-.5-38.2-19.8-52 6.3-8.3 15.6 3.3 43.2 14 59.2 30.5-25.6 55.6-59.8 103.3-48-23.2-25-24.1-50-25.7-74.9 15.9 4.6 33.2 14.1 57.5 37.4h150.8l-24.6 49.8-15.5-20.3-24.1 24.7-21.8-26.2-29 33.5 13.4 16.2 15-19 20.1 21.8L416 129l12.8 12.2-11.7 28.5c-32.4 2.3-64-11.2-98.3 30.2a60 60 0 0 0 52.5 37.4c61.7-77.2 87.8-40.6 97.3-19-18.7-7.4-41.1-5.2-49 21 94.1-13.3 65.2 46.6 58.7 63.2-9-20.9-7.9-50.6-41.6-38.4 21.8 50 .8 55.7-11.8 64.8-3-27.5-3.9-70.4-31.3-62.5-48.5 13.9-81.4 34.3-99.4-35.2a62 62 0 0 0-18.4 52c64.6 19 94.2 50.3 100 103.8 1.4 12.7-48.9 20.8-72.7 15.1-8.5 46.6 12.8 72.1 37.5 93.8","M468.7 21.5q-6.1-.2-14.2 2.4c-.9.4-73.3 33.8-146.3 70.3a2059 2059 0 0 0-100.6 53.1c-13.6 8-25 15-32.5 20.5a68 68 0 0 0-8.2 6.8q-.6.7-.6 1c.9 18.1 16 45 32 66.4a383 383 0 0 0 12.3 15.5l16-15.9 1-.6s7.8-4.4 17.1-7.6q7-2.7 15.2-3.4a21 21 0 0 1 16.7 5.4A21 21 0 0 1 282 252a56 56 0 0 1-3.3 15.1c-3.2 9.4-7.6 17.1-7.6 17.1l-.6 1.1-16 16a385 385 0 0 0 15.5 12.4c21.4 16 48.3 31.1 66.4 32q.4 0 1-.6a68 68 0 0 0 6.8-8.2c5.5-7.5 12.6-18.9 20.5-32.5 15.7-27.3 34.7-64 53-100.6 36.6-73 70-145.4 70.4-146.3 4.7-14.5 2-24.4-3.6-30a22 22 0 0 0-15.8-6M262 247.9h-1c-2.6.2-6.5 1.2-10.2 2.5-6.7 2.3-12 5.1-13.3 5.8l-37.8 37.9 18.3 18.3 38-38a93 93 0 0 0 5.8-13.1c1.3-3.8 2.2-7.6 2.3-10.3q.2-2.6-.2-2.8-.2-.2-2-.3m2 .3q0 0 0-.1m-77 58.7-10 9.9 18.4 18.4 10-10zm-35.2 10L46.5 412.6l53 53 95.6-105.2zM33 424.7l-9.6 8.8c-1.2 1.2-1.8 2.3-1.9 4.5q-.2 3.5 1.8 9.2c2.9 7.5 9.3 16.7 17 24.4s17 14.2 24.5 17q5.7 2.2 9.2 1.9c2.2-.1 3.3-.7 4.5-1.9l8.8-9.6z","m273 459 7.8-20 6.2 20 5.8-23.3-4.3-48q-11.5 11.8-29.7 30.2zm38.5-380.9a115 115 0 0 0-21.1-19.6 134 134 0 0 0-55.1-22.1c-18.8-3-38-2.7-56.3.1a204 204 0 0 0-46 13 184 184 0 0 0-29.6 15.3c-12.3 8.6-10.5 6.8 1 1.8a180 180 0 0 1 30.8-10c50.5-4.8 98.4-7.6 134.2 27.2a80 80 0 0 1 12.3 16q7 12.2 9.6 25.6l45.7 2.8c-5-17.8-15.2-37.6-25.5-50m50 26.6a158 158 0 0 0-29.6-35A78 78 0 0 0 316 59.6q4 4 7.6 8.3a138 138 0 0 1 9.1 12.1l.1.2.1.1a167 167 0 0 1 20.8 49.2l22.2 1.3a254 254 0 0 0-14.4-26zm30 43 70 179.4-11.9 28.3-65.8-37.9-8 13.9 67.6 39-4.3 5.7-45-4.2-65.3-31.5a42 42 0 0 0-9.3-1.4c-5.7 0-9.5 2-12.7 6.6-2.5 3.6-78.5 80.5-147.6 150.3H16V243.7l92.9 3.9 96.6-33.3 10-11a215 215 0 0 1 38 24.3 19 19 0 0 0 11.7 4c13.8-1.7 22-9.2 32.8-18l-9.5-62L269 145l4.4-4.7zm-37.3 65c-4-14.7-20.1-19.4-30.6-18.2q-4.7.8-8.8 2.7c1 3.1 2.2 7.9 3.8 10.4a30 30 0 0 0 27.7 12.5c4-.7 9-3.7 7.9-7.4m61.6 105.5 19 20 11.6-11-19-20zM475 173s-40.5-27.8-57-1.2l11.3 28.8zM294 382l13.4 22.3-.4-35.6zm-30.6-167c5.9 2 17.6-6 17.3-8l-6.6-43.3-28-9.3c-17.7-2.9-58.3-5-67.3 9.3 39.6 39.7 39.5 16.9 84.6 51.4m127 172.8q-23-11.4-46.2-22.4c5.2 29.4 10.9 58.7 15.7 88.1l25.3 37.3-2.6-34 17.4 12.7V441l10.2-42 6.7-11z","m256 16-32 112 32 32 32-32zM64 96l32 80 64 16zm384 0-96 96 64-16zm-192 80-64 48-128 32c80 16 128 96 192 128 64-32 112.5-110.2 192-128l-128-28.3zm-39.5 52.7 28.3 8.8-7.4 21 18.6 52.4 18.6-52.4-7.4-21 28.3-8.8c15 11 24.5 28 24.5 47.3 0 33.2-28.5 60-64 60s-64-26.8-64-60c0-19.3 9.6-36.3 24.5-47.3M96 336l-64 48-16 64 32-32 64-48s-16-27.6-16-32m320 0-16 32 64 48 32 32-16-64zm-272 64-16 64 48-48zm112 0-48 16 48 80 48-80zm112 0-32 16 48 48z","M70.5 100.5a171 171 0 0 0-37.7 96.7c-1 19.1 9.6 42.6 25.2 61.4 15.7 18.9 36.5 32.7 51.8 35 11.3.8 19.5-9.1 25.2-16.4 9.5-12.5 19.2-30.7 29.3-49s20.8-36.9 33.8-50.5 30.3-22.8 49.5-18c3.3 1.2 3.5 1.7 12.4 8.9 12.6 10.7 26.2 21.8 41.7 39.3l3.8 3.5 10.2-6c-21-23.8-38.6-51.5-57-76.2-27.2-36.6-54.9-65.8-94.2-70-36.2-3.3-74.6 18.5-94 41.3m266-2.5a45 45 0 0 0-11.1 1.8c-7.1 2-14.6 5.7-21.7 11l60.5 12.5a28 28 0 0 0-9.5-19.5Q348 98.4 338 98zm12.9 33.4-6.9 15.8 18.2 10zM298 153.2a578 578 0 0 0 28 36.7 82 82 0 0 0 20.7-18l2.7-3.5zm-62.7 23.2c-8.5.3-16 5-24.2 13.7-29.8 32.6-56.2 92.5-25 134.3 11.9 14.9 71.9 33.7 129.2 34.3 38.3 26.6 63 62.9 93.9 94.4 18.5-27 34.9-54.2 70-78.5l-19.9-13.4c-26.7 8-36.1 26.2-50.6 41.2a374 374 0 0 0-65.6-69.5c-17.7-14.7-38.6-25.1-58.1-37.4 2.4-.7-6.5-19.8-7.6-22a109 109 0 0 1-62-39.4l14.2-11c13.5 17.5 35.2 33.8 73.6 36 19.7-2.9 29.6-7 35.4-11.8 5.6-4.6 8.6-11 12.9-20.6 1-6.3-.3-7.8-2.9-10-2-1.8-5.2-3.3-8.7-4.8l-39 23-5-6c-17.4-21.8-31.7-33-46.5-45.6-3.7-4-7.5-6.7-12.4-6.9zM109.8 312.5c-20.4 15.4-42.7 27.4-71 28.3l3 27.4 58-19c19.7 23.7 33 51.2 65.4 68.4 37.7-12.6 57.6-32.2 77.4-51a343 343 0 0 1-61.5-24.4L167 376.6z","m159.1 25.6-3.5 12.5 134.9 36.3 4.4-13.2zm157.3 29-8.6 25.7c14.6 13.5 29.6 14.6 47.1 13.1l6-29.2a96 96 0 0 0-44.5-9.6m128 27.3-29.6 8-4.7 17.3 23.8 23 52.1-11.7zm-68.5.5L373 96.7l19.6 5.3 3.8-14zM201.3 90q-11.1.3-20.7 10c-7 7.2-12.4 18.2-13.9 31s1.4 24.7 6.7 33.3a29 29 0 0 0 21.1 14.4c8.4.8 16.7-2.6 23.8-9.9 7-7.2 12.5-18.2 14-31.1a53 53 0 0 0-6.8-33.1c-5.4-8.5-12.7-13.6-21-14.5q-1.5 0-3.2 0m113.3 16.3a410 410 0 0 1-22 88.3l-27.5-3.6c-.4 15-2.4 30-7.5 45.2 20.6-.5 40.2-2.8 59.3-11.3A850 850 0 0 0 341.2 112a74 74 0 0 1-26.6-5.7m-174.1 76.9c-8.7 0-15.5.7-26.6 4.1-26.6 16.2-45.7 40.2-53 57.9-8.4 20.9-11.7 47-11.3 70.5l25.7 3.2c3.4-24 4.9-41.7 10.8-60.8l47.3-34-2.9 45.9 7.5-2.3c18-9.1 30.5-20.7 41.3-34.1 9.4-11.6 17.3-24.5 25.7-37.5a43 43 0 0 1-39.4-12.5c-10.9 0-18.7-.4-25.1-.4m106.1 4.8-13.7.2c-12.9 17-23.3 36.5-37.9 55 6.4 2.3 11.4 8.4 11.5 13.9-.9 10.3-10.6 15-19 15.1q-9-.4-15-5.6a143 143 0 0 1-45.4 25.2l.6 7.3q4.6-1.5 9.8-1.5c11.5.3 23.1 7.4 23.3 18.1-1.3 12.4-13.3 18-23.3 18.1q-5.6 0-10.3-1.8-1.3 11.3-5.1 22.7l27 2.5 5.8 29.4 24.9-23 12.5 32.3q8-15.3 17.2-30.4c-11.3-.2-23.6-6.5-23.9-16.7 1.3-12.5 14.3-16.7 24-16.8 7.3.4 13.8 1.8 19 6.2q11.7-14.7 26.4-27.8-2-5.1-5.1-10.6a39 39 0 0 1-9.9 1.2c-10.2-1.1-22.7-3.5-22.9-14.5.4-6.3 4.9-10.2 9.9-12.3q2-.7 4.1-1.2l-7.8-10.1 3.7-5.5a119 119 0 0 0 19.6-69.4m4.2 152q-11.9 13.3-21.6 28.3l14.2 11.9c9.4 8 19.2 17 21.7 30.3l14.4 75.9 27.8-10.4c-3.6-28.8-5.3-48.9-12.7-81.3v-.3l-.1-.3c-1.6-10-10.3-20.4-21.8-31.6-7.1-7-15.1-14.3-21.9-22.5M126 373.4l-20 50.1c-24.7 5.4-51.4 1-72.6-3.4L26 443.8c32.2 6.1 74.9 10.2 97.8 5.9l18.8-31.1-8.8-44.5z","M145.1 22.2a381 381 0 0 1 14.3 108.3c21.7 18.5 44 28.2 68 39 11.8 5.2 24 10.7 36.4 17.6C239 116.5 201 69.3 145 22.1m-118 3.7c-2.1 19.3.4 45.3 7 71.5 7 18.7 17 38 27.6 54.6 15 23.6 32.4 42.3 40.5 47l-9.3 16.2c-14.9-8.5-31-28.2-47-53a323 323 0 0 1-25.3-48v196.6l43.2 1.7A351 351 0 0 1 61 246l18.6 1.4c-2.3 31.5 3.1 71.3 9.6 108.6C200 446.7 284.7 480.6 350 487.2l-95-66.8 40-15.9-142.6-72 38.5-1.7a151 151 0 0 1-63.1-55.6l1.5-23C165 294 219 326 280.6 350.3l-43.1 6.1 112.7 52.2-22.4 25.5 119.7 42.3a288 288 0 0 0 43.7-19.4c-97.4-69.6-123.6-131.7-168-194-35-45.6-68.5-60.9-103.4-76.5-33.8-15.1-69-30.6-101.8-72.6zm156.4 175.6 89.9 46.7-24 17.6c18.6 30.5 55 55.8 91 72.9-50.8-8-103.3-32.3-148.2-69.5l29.9-20.2z","M137.8 17.3 122.4 96l20.3 56.8h46zM74.5 19 20 378.2v116.1h208l-17.9-107.8h-96.8l-2.2-6.2-25.8-71.6 17.5-6.3 23.6 65.4h90.3l230.7-3 9.9-33.4H278.5v-18.6h184.2l7.4-25.2-54.6-78.1h-124L271 171.9h-75.3v-.3h-46.4l10.2 28.4-17.6 6.3-26.6-74.3v.8zm133.4 178.2h56l21.5 38.9-26.1-.4zm230.4 12.3 38.6 55 16.1-55zm-82.8 16a12 12 0 1 1 0 23.9 12 12 0 0 1 0-24m44.6 0a12 12 0 1 1 0 24 12 12 0 0 1 0-24M334 254.5a12 12 0 1 1 0 24 12 12 0 0 1 0-24m43.2 0a12 12 0 1 1 0 24 12 12 0 0 1 0-24m42 0a12 12 0 1 1 0 24 12 12 0 0 1 0-24","m379.4 24-28 87.5 28.2 6-3 15.3-52.3 47.8-51.5-43.1-23.4-4.1a132 132 0 0 0 16.4-49.6c10-2.3 34.9-5.7 46-10-5-10.3-30.1-17-48.6-16.4-1.8-20.7-8.9-29-34.2-27.9S196 36.1 199 66c-19 4.2-38.1 12.7-39.8 27.1 7.9-.3 33-2.9 40.7-3a77 77 0 0 0 10 36.4l-35.1-6.1-68.7 75.6 77.3 55.9 1.7 16.8-34.2 215.8h38.4L227.5 315l47.8 169.3h37.5l-3.6-16.4 17.1 16.4 63.1-322.5c5-4.6 9.3-8.5 12.1-11.4.2-10.5-2.5-18.9-5.1-24.5l1-4.9 27.2 5.8 8.5-93.1-22.9 68.7-10.8-2.2 6.6-72.7-21.6 69.6-11.2-2.4zm26.6 3.6zM182.8 153.4l.4 64-31.5-23.7zm88 21.2 51 46s23-19.5 44.8-38.6l-57.4 285.6-42.8-197.5z","M239.1 97.4a37 37 0 0 0-22.1 9.1c-10.1 8-19.8 21.2-29 36.5-12 20.3-22.6 44-35 63.7l1 .7c-.4.7-.3.6-.2 1.3q0 1.3 2.4 4.6a80 80 0 0 0 20 16.1 415 415 0 0 0 78.8 35 546 546 0 0 0 87.8 22.5c12.7 2 23.6 2.8 31.4 2.4 6.9-.4 10.6-2.4 11.1-2.5 2.4-12.8 5.2-26.3 7.5-40 5.3-31.6 7.3-63.2-.7-79.2-7.5-15-17.6-20.7-29-22.4-7-1-14.6 0-21.7 2a83 83 0 0 0 28.6 11.6l-3.4 18.4c-29.7-5.6-51.3-24.6-69.4-42s-33.4-33-47.1-36.5a41 41 0 0 0-9.3-1.3zM51.7 172.2q-5.3 0-9.5 1.2c-11.2 2.9-17.7 9.4-21.3 27.3-5.6 28 2.3 52.3 20 74.9s45.2 42.8 77.6 60c62.2 32.8 141.5 54 199.1 63.1l7.6-18 4.4-10.3 9.3 6 54.3 35.1c32.3 2.3 60.1-1.8 77.7-10.6q13.5-6.8 19-16c3.6-6.1 5-12.9 3.4-21.7C489 338 481 323.6 470 313.8s-25.8-15-45.3-19.2q-9.7-2-20.7-3.7c-2.8 16.2-4.8 30-4.2 38.3A18 18 0 0 1 393 344a30 30 0 0 1-13.9 5.4 134 134 0 0 1-37.9-.7 578 578 0 0 1-106.1-26.4c-37.3-12.7-73-28.3-96.7-44.9-11.9-8.3-21-16.6-25.8-26.8-2.4-5-3.5-11-2.3-16.7q2-8.7 9.2-15a104 104 0 0 0 16.7-21.7Q112.6 186.6 93 180c-16.4-5.4-30.5-8-41.2-7.8m89 51.4a93 93 0 0 1-8.6 9c-2.4 2.2-3.2 3.8-3.4 5-.3 1.3-.2 2.7 1 5a61 61 0 0 0 19.5 19.4c21 14.6 55.7 30.1 92 42.5A565 565 0 0 0 343.7 330c14 1.8 25.7 2 32.4.9q4-.8 5-1.5-.6-10 1-22l-6.8.5q-15.1.8-35.3-2.5a560 560 0 0 1-91-23.4 427 427 0 0 1-82.7-36.7 91 91 0 0 1-25-20.7z","M333.8 20.2c-40 0-80 15.2-110.4 45.6a156.3 156.3 0 0 0-6.4 214l-15.8 15.8 13.2 13.2 15.8-15.8a156.3 156.3 0 0 0 214-6.4A156.3 156.3 0 0 0 333.8 20.2m0 18.6A137.3 137.3 0 0 1 431 273.5a137 137 0 0 1-187.6 6.3l.3-.2a139 139 0 0 1-13.3-13.3l-.2.3A137.2 137.2 0 0 1 333.8 38.8m0 18.8a118.4 118.4 0 0 0-49.9 226.2 104 104 0 0 1-31.8-126 59 59 0 0 0 14.5 54.9c24.6 24.6 68.7 20.3 98.6-9.6s34.2-74 9.6-98.6a52 52 0 0 0-7.7-6.3c45.2 8.6 80 46.3 84.3 92.9 4.4-35.1-6.8-71.8-33.8-98.8a118 118 0 0 0-83.8-34.7m-156.9 240L42.1 432.6l34.6 34.6 134.8-134.9zM40 456.9l-16 16L37.2 486l16-16z","M76 46c-33.2 0-60 26.8-60 60v300c0 33.2 26.8 60 60 60h360c33.2 0 60-26.8 60-60V106c0-33.2-26.8-60-60-60zm120 60h120v90h90v120h-90v90H196v-90h-90V196h90z","M356 27.5c-43.9 0-111.5 28-110.3 72 1.3 44.6 116.2 66.7 116.2 66.7s-58 31.3-54.7 57.5c6.1 49.1 101.2 36.2 125.5 79.3 18.5 32.8 16.2 99.7 2.3 113 34.5-17.7 63.8-83.7 52.2-128.5-9.4-36.2-82.4-33.3-87.5-70.4-6.1-44.7 87-65.7 78.7-110-9-47.8-73.7-79.6-122.4-79.6M30.4 83.8c-3.9.1-5.4 1-6.3 1.9s-1.7 2.3-1.8 6.2C24.4 117 43 146 54 163.3l16.5-66.1c-13-5.7-25.8-13.6-40-13.4m56.4 22.4-19.3 77a968 968 0 0 0 44.1 57.1l27-99a612 612 0 0 0-51.8-35m67.2 47-28.3 104 13.8 15.8 11.8-11.8a83 83 0 0 1-3.4-8.4c-4.7-14-4.8-28.8 5-38.4 15.7-11 32.3-8.2 46.8-1.6l11.8-11.8a1306 1306 0 0 0-57.5-47.8m73 57.6-11.2 11.3a132 132 0 0 1 32.5 32.5l11.3-11.2zm-61.4 16.3c-2.8 2.8-4.1 9.5-.6 20s11.6 23.5 23.2 35.1a96 96 0 0 0 35.1 23.2c10.5 3.6 17.2 2.3 20-.5s4.1-9.5.6-20a96 96 0 0 0-23.2-35.2 96 96 0 0 0-35-23.2c-6.1-1.7-15.2-4.1-20.1.6m106.3 29.4-14.2 14.3a83 83 0 0 1 3.3 8.3c4.7 14 4.8 28.8-5 38.5-9.6 9.7-24.4 9.6-38.4 5a83 83 0 0 1-8.4-3.4L195 333.4c18.7 19.5 32.7 33.6 50.8 51.7l38.8-116.4zm-111.3 20.8-11.3 11.3 32.5 32.5 11.3-11.3a132 132 0 0 1-32.5-32.5m138.3 5.4L260 399.3l53.7 53.7 38.9-116.7c-17.7-17.6-36.8-37-53.7-53.6m67.9 67.8-28.6 85.8 57.2-57.2zm32.9 48.2L338.5 460l12.7 12.8 61.2-61.3zm11.8 33.5L372 471.7l12.8 12.8 39.5-39.6z","m161.2 22-59 19.7 127.9 127.8.8-.9 2.4-2.4zM408 40 280.3 167.8l.8.8 2.4 2.4 144.3-72zM256 41l-54 27 45.7 91.3a36 36 0 0 1 18.1.4l75.9-76zm-88 89v54h54zm176 28.7L293.4 184H344zm-88 15.5c-5 0-10 1.9-13.8 5.7-7.7 7.7-7.7 20 0 27.6a19.4 19.4 0 0 0 27.6 0c7.7-7.7 7.7-19.9 0-27.6a19 19 0 0 0-13.8-5.7M199.3 201l-2.9 13.6 25.1-12.6-.2-1zm91.4 0-.6 2.6 29.3 29.3-6.7-31.9zm-62.2 15.5-144.2 72 19.6 59 127.8-127.8-.8-.9zm53.4 1.5-.8.8-2.4 2.4 72.1 144.3 59-19.7zm-35.7 9.8-66.5 66.6L139 487H216v-63h80v63h77l-22.1-104.7-1.6.5-6.6 2.3-3.1-6.3-75.3-150.6a36 36 0 0 1-18.1-.4","m129.3 156-6.3-2.2-4.8-1.3-5.1-1-5.2-.3h-2.5q-1.2 0-2.4.2l-4.5.7-3.9 1.1q-1.8.7-3 1.3l-2.3 1.2-1.9 1.2 2.2-.4 2.4-.4q1.4-.2 3.2 0l3.6.2 3.9.7 2 .6 2 .8 3.8 1.8a47 47 0 0 1 6.8 4.4 35 35 0 0 1 12-8.5m287.2 39.5a7.4 7.4 0 0 1-7.4 7.4H304.8v-17h111.7zm-317 11.8c-40.8 27-77.2 113-73.2 170.5h98.5s-17.9-71.4 6.7-95l1.2-1c11-19.5 11.2-37.5.4-52.6a57 57 0 0 0-33.6-22m-13 137.5A12.7 12.7 0 1 1 73.8 332 12.7 12.7 0 0 1 86.5 345m395.8-210.6a2.8 2.8 0 0 1 3.7 2.7V169H304.8v-25.3H453zm-358.1 64.6h-.2a75 75 0 0 1 22.9 20.5 59 59 0 0 1 7 56.6c5.4.2 10.1 1.7 12.3 4.4a56 56 0 0 0 43.8 21.4c23.3 0 45.3-14.7 48.5-41.6a24 24 0 0 0 18.2-16.5l11.1-38.3v-69H158v7.3h-11v25.9c-27.6 0-22.8 29.3-22.8 29.3zm130.3-38.5a8.5 8.5 0 0 1-8.5 8.5h-55.5a8.5 8.5 0 0 1 0-17H246a8.5 8.5 0 0 1 8.5 8.5m0 24.4a8.5 8.5 0 0 1-8.5 8.4h-55.5a8.5 8.5 0 0 1 0-17H246a8.5 8.5 0 0 1 8.5 8.6M246 217h-55.5a8.5 8.5 0 1 1 0-17H246a8.5 8.5 0 0 1 0 17m-71 43.4c0-14.1 8.4-15.3 20.7-15a73 73 0 0 0 4.4 13.6l2.4 4.6 2.8 4 3 3.5 3 2.7 2.8 2 2.2 1.2 2 1-1.5-1.6-1.6-2-1.8-2.5-1.7-3.2-1.4-3.7-.5-2-.5-2.1-.5-4.3-.1-4.2.5-6.4h1.2c19.6 0 35.4-4.8 35.4 14.4a35.4 35.4 0 0 1-70.8 0","M250.9 22.8c-23.4 3-44.6 30.4-44.6 66 0 19.5 6.8 36.8 16.7 48.8l11.9 14.2-18.3 3.4a47 47 0 0 0-30.4 20.4c-8 11-14.3 26.5-18.6 44.3-7.8 32.3-9.6 71.7-9.8 106.5h42.8l11.8 157.8c29.9 6.8 61.8 6.5 90.6 0l10.4-157.8h40.8c0-35.2-.4-75.1-7.5-107.7-4-17.9-10-33.3-18-44.3-8.3-11-18.2-17.8-32.7-20l-18.5-2.9 11.7-14.7c9.5-11.9 16-29 16-48 0-37.9-23.7-66-49.5-66z","M256 16c-48 0-85.6 16.5-111.8 49C118.9 96.3 104 141.4 96 200A24 24 0 0 0 82.6 211c-3 6-2.9 11.6-2.9 11.6 0 15.2 0 34.5 2 50.6 1 8 2.4 15.3 5.2 21.6q2 4.6 6 8.6 2 1.7 4.6 2.9c14.3 29.4 29.3 69 48 104.5 19.4 36.7 43.1 69.6 77.7 79 30.8 8.5 34.6 7.9 65.6-.6 34.4-9.4 58-42.2 77.5-78.7 18.7-35.2 33.7-74.8 48-104.2q2.6-1.2 4.6-3 4-3.7 6-8.5a76 76 0 0 0 5.2-21.6c2-16.1 2-35.4 2-50.6 0 0 .1-5.6-2.9-11.6-2.1-4.3-6.8-9-13.3-11.2-8-58.5-22.7-103.6-47.9-135q-39.4-48.7-112-48.9m0 18c44.3 0 75.1 13.9 98 42.3s37.5 72.4 45 132.3l1 8h8c4.5 0 4.3.9 5.1 2.5.9 1.7 1 3.6 1 3.6 0 15.2 0 34-1.8 48.3a65 65 0 0 1-3.8 16.5q-1 2-1.4 2.3h-4.8l-2.5 5c-15.5 31.1-30.8 72.3-49.4 107.3-18.7 35-40.6 62.8-66.3 69.9-31.3 8.5-25.5 9-56.2.6-26-7-47.9-35-66.5-70.2s-33.9-76.5-49.4-107.6l-2.5-5h-4.8q-.3-.3-1.4-2.3a65 65 0 0 1-3.8-16.4 429 429 0 0 1-1.8-48.4s.1-1.9 1-3.5.6-2.7 5.2-2.7h8l1-7.9c7.5-60 22.2-104 45.2-132.3C181 47.9 211.9 34 256 34M153.6 206s-21.2 29.6-17 45a67 67 0 0 0 51.1 45c25.1 3.6 42.9-30 68.3-30s43.2 33.6 68.3 30a67 67 0 0 0 51.2-45c4.1-15.4-17.1-45-17.1-45-102.4 15-102.4 15-204.8 0M215.4 342a18 18 0 0 0-4.2.4c-13.8 3.3-27.7 16-30 30-3.5 22 30 59.7 30 59.7 44.8-15 44.8-15 89.6 0 0 0 33.5-37.8 30-59.8-2.3-13.9-16.2-26.6-30-29.9-15.3-3.6-29 15-44.8 15-14.3 0-27-15.3-40.6-15.4","M130.4 18.4a60 60 0 0 0-47.6 24 89 89 0 0 0-17.1 54.3 104 104 0 0 0 12.6 50.1A69 69 0 0 0 50.8 167c-10 12-16.6 27-21.1 43.5-9.1 33-10.1 72.2-10.1 107.6v9.4h42l10 154.8.5 8.7h116.6l.5-8.7 10-154.8h42V318c0-35.4-1-74.6-10.1-107.6A115 115 0 0 0 210 167a69 69 0 0 0-27.5-20c8-14.5 12.6-32.3 12.6-50.2 0-20.6-6-39.8-17.1-54.3a60 60 0 0 0-47.6-24m247.4 0a60 60 0 0 0-47.6 24A89 89 0 0 0 313 96.7a104 104 0 0 0 12.6 50.1 69 69 0 0 0-27.5 20.1c-10 12-16.6 27-21.1 43.5-9 33-10.2 72.2-10.2 107.6v9.4H309l10 154.8.5 8.7h116.4l.7-8.6 11.9-155h40.1V318c0-35.4-1-74.6-10.1-107.6a115 115 0 0 0-21.2-43.5 69 69 0 0 0-27.5-20 104 104 0 0 0 12.7-50.2c0-20.6-6-39.8-17.1-54.3s-28-24-47.6-24M130.4 37.1a40 40 0 0 1 32.8 16.7 71 71 0 0 1 13.2 42.9c0 18.7-6.9 38.6-16 49.5l-10 12.2 15.5 3c12.8 2.4 22 8.3 29.7 17.5a89 89 0 0 1 15 28.7l-13.2 101h-14.7l-12.2-97.2-19.9 163.5-21-163.5-18.7 156-20.4-156-11.8 97.3H61.9L49.3 210q6-18.9 15.9-31.2c7.6-9.2 16.9-15.1 29.7-17.6l15.6-2.9-10.2-12.2c-9-11-16-30.8-16-49.5 0-17 5.1-32.2 13.3-42.9a40 40 0 0 1 32.8-16.7M458 207.3l2.5 8.1c7.4 27 9 61 9.3 93.3H445zm-120 4 20 156 19-156L397.9 375 418 211.4l12.8 102-.3 4-11.9 154.8H337l-10-154.8-.5-8.7h-.4zm-42 1 12.8 96.4h-23c.2-32.3 1.9-66.3 9.3-93.3z","M134 28v23.5h52V28zm0 41.5v90.7c-26 17.4-43.4 39-43.4 56.4v260.7s0 16.7 17.4 16.7h104c17.4 0 17.4-17.3 17.4-17.3V216.6c0-17.4-17.4-39-43.4-56.4V69.5zM107 252h106v162H107zm194.5 3-2 6.2c-8.5 25.4-12.8 58.4-6.3 86.8a73 73 0 0 0 19.9 37.3 59 59 0 0 0 33.9 15.2V475c-19.4 4.2-45 18.9-45 18.9h108s-25.6-14.7-45-18.9v-74.6q20.8-2.7 34-15.2a73 73 0 0 0 19.8-37.3c6.5-28.4 2.2-61.4-6.3-86.8l-2-6.2zM125 270v126h70V270zm189.7 3h82.6a175 175 0 0 1 5.7 30h-94c1-10.4 3-20.7 5.7-30m-6.5 48h95.6q-.2 12.1-2.6 23a55 55 0 0 1-14.6 28.2A42 42 0 0 1 356 383c-14.1 0-23.5-4.1-30.6-10.8s-12-16.4-14.6-28.2q-2.5-10.9-2.6-23","M255.7 136.9c-87.5 0-147.7 38.5-207 106.3 67-19.8 134-31.6 200.5-32.7l7.2-.1c62.2-.3 124 8.7 185.3 29.3-18.3-18.2-34.6-37.8-53.6-54.8-30.6-27-67.4-48-132.4-48m34.1 93.1a37 37 0 0 1 3.1 15 37 37 0 0 1-1.7 10.9 19 19 0 0 0-16.9-10.9 18.6 18.6 0 0 0-18.6 18.7 19 19 0 0 0 10.9 16.9 37 37 0 0 1-10.9 1.6 37 37 0 0 1-37.3-37.2 37 37 0 0 1 3-14.6q-14.9 1-29.6 2.5-1.2 6-1.2 12.1c0 36.1 29 65 65.1 65a64.7 64.7 0 0 0 63.7-77.7q-14.8-1.6-29.6-2.3m49.2 4.7q.6 5 .6 10.3c0 46.2-37.7 83.9-83.9 83.9a84 84 0 0 1-83.2-93.6c-42 5.8-84 15.5-126.4 28.3 65.5 32.2 137.4 72.7 209.6 72.7 61.2 0 121.5-14 204-70A545 545 0 0 0 339 234.7m126.9 50.2a593 593 0 0 1-44 26.6c-64 74.6-160.7 104.3-267.4 108.7l.9 18.9c110.3-4.6 214-36.4 282.2-117.1-19.2 52.3-61.3 92.6-104.6 134.4l13.2 13.6c53.4-51.6 110-104.8 119.7-185.1","M129.8 24.5 21.5 211.7l55.8 32.1L185.5 56.7zm56 69.2L110 224.6l216.4 124.9 75.6-131zm83.4.7L258 113.8l85 49 11.2-19.4zm165 105.8-108 187.2 55.7 32.2L490 232.4zm-270.5 77-11.3 19.5 85 49 11.3-19.5zm-3 45.8L61.2 494.8h67.2l82.2-143z","M256 46c-81.8 0-150 63.4-150 150v150c0 6.7-.8 23.6 0 30h300c.8-6.4 0-23.3 0-30V196c0-86.6-68.2-150-150-150M16 406v60h480v-60z","M294.8 26.6 238 60.4l7.8 13.1 35.2-21-10.2 65.5 6.3 10.6 58.9-35-7.8-13.2-37.3 22.1L301 37.1zm-147.7 34A224 224 0 0 0 32 256a224 224 0 0 0 224 224 224 224 0 0 0 214.9-161.2A208 208 0 0 1 320 384a208 208 0 0 1-208-208 208 208 0 0 1 35.1-115.4m244.5 52-6.9 16.5 44.1 18.4-68.3 35.9-5.5 13.2 73.7 30.8 6.9-16.5-46.7-19.5 68.3-35.9 5.5-13.2zm-115 64-97.8 35 8.1 22.7 60.6-21.7-35.4 97.9 6.5 18.1L320 292.4l-8.1-22.7-64.2 23 35.4-97.9z","m158.6 41 34.5 69.1L239.2 41zm114.2 0 46.1 69.1L353.4 41zM256 48.2 208.8 119h94.4zm-113.9.2L83.2 119h94.2zm227.8 0L334.6 119h94.2zM80.9 137l115.9 174H249l-63.4-174zm124 0L256 277.7 307.1 137zm121.5 0L263 311h52.2l116-174zM201 329v46h110v-46zm-67.8 64-53.7 94h353l-53.7-94H183zm26.8 46h192v18H160z","M308.5 22.8a33 33 0 0 0-24.4 55.6l-61.4 61-84.2-22.2a33 33 0 1 0-24.4 25l22 83.7-61.8 62.3A33 33 0 0 0 20 320.9a33 33 0 0 0 63.8.2l84.1 23 23 84.4a33 33 0 1 0 33 9l62.2-61.8 84.2 22.2a33 33 0 1 0 24.6-24l-22.3-84.7 60.8-61.3a33 33 0 1 0-8.5-34l-84-22.9-22.7-83.6a33 33 0 0 0-1.3-63.4 33 33 0 0 0-8.3-1.2m-73.7 130a94.4 94.4 0 1 0 115.7 141.7 104 104 0 1 1-115.7-141.7","M17.5 250.9c71.3 77.2 140.5 146.7 207 234.6 72.3-143.8 146.3-288.1 268.4-444.4l-32.9-15C356.9 135.4 276.8 238.9 207.2 361.9a1830 1830 0 0 0-174.4-137z","M373.7 22h-3.8c-31.3.8-65.5 15.5-96.9 47.4-88.3 89.6-154 171.2-243 174a204 204 0 0 0 85.3 36.8C91 309.5 64.4 328 22 345.1c37.9 9 74.4 6.5 109.8-2.4a453 453 0 0 1-107.5 95.8c60.4-.4 136.2-12.1 181.6-48a217 217 0 0 1-43.2 100.6c70.8-18.8 117.1-42.4 146.6-83.6 3 27.5-1 45.1-11 80.6 78-66.3 150.8-164.8 182.7-271C513.4 109 452.1 23 373.7 22.2M371 96.6a28 28 0 0 1 15.6 4.7 14.4 14.4 0 1 0 12.7 22v1.6A28.3 28.3 0 1 1 371 96.5m67.4 34.8a28 28 0 0 1 12.4 3 14.4 14.4 0 1 0 15.8 22.6l.1 2.8a28.3 28.3 0 1 1-28.3-28.4M327 163.8l5 45.2 29.7-25 4.6 42.5 31.3-26.4 4.3 39.8 30.4-25.5 6 55-44 37-4.3-39.8-30.3 25.5-4.7-42.5-31.3 26.3-4.9-45.2-29.8 25-6-55z","M161.9 17.3c-32.7 0-63.7 8.2-89 24.2a121 121 0 0 0-55.8 84.2c-6 37 2.8 81.8 31.2 133 19.9 35.6 44.3 63.8 59.7 93.5 12.4 25.7 18.4 46.7 15.6 75.2a31.8 31.8 0 1 0 18.4 1.9q1.5-15.2.1-29.1a50 50 0 0 1 33.2-18.1q22.2-3 53.3 8.1 7.7 14.5 13.7 31.1a31 31 0 1 0 18.3-4.2q-6-17.4-13.9-32.6c10.2-9.9 27.5-16.7 47.6-20.6a428 428 0 0 1 67.4-6q10.5 9.6 20.6 20.3a29.6 29.6 0 1 0 10.5-16.2q-9.7-10-19.8-19.1c-1-49.1 13.3-87.6 37.8-119.2q13.3-3.3 27.4-9.7a31.9 31.9 0 0 0 54.1-22.6 31.7 31.7 0 1 0-62.9 6.2q-11.6 5.2-22.4 8c-15.5-19.9-16.9-35.5-12.6-52.8 4.6-18.4 17.3-38.6 29.9-61.9q9.6-6 16.7-14.6a32.5 32.5 0 1 0-11.3-16.1C418.5 77 397 86.4 370.9 86.9c-26.6.4-57.1-8.6-82.7-27.3-40-23.9-86.1-41.8-126.3-42.3m46.8 25a201 201 0 0 1 54.7 23.2l.1 14.8A427 427 0 0 0 209.2 44zm-61.8 3.2 4.6 15.8a171 171 0 0 0-35.3-12 131 131 0 0 1 30.7-3.8m20.2 2.7c9.1 2.1 18.4 5.5 26.2 9l9.8 37A310 310 0 0 0 174.6 74zM104.3 66c18.5 3 35.5 9.7 51.6 18.7l-10.8 18.7A968 968 0 0 0 104.3 66m111.5 3.4a392 392 0 0 1 31.9 22.2l15.9 12.6.3 44.1c-11.7-10.6-23.6-21.9-35.9-32.9zm66.4 8.8c12.6 8.5 26.2 15.1 39.9 19.6l.7 28.3c-13-8.7-26.5-19.6-40.5-30.9zm-192.3.2c15.6 13 30.6 27.3 45.4 42.1l-13.9 23.9a334 334 0 0 1-31.5-66m81.9 16.2q20.4 14.1 39.7 31.4c-2 6.1-12.2 21.9-16.1 28.1l-36.6-37zm224.7 7.9a195 195 0 0 0-19.9 44.2 75 75 0 0 1-34.9-9.3l-.8-34.6c19.1 3.5 38 3.8 55.6-.3m-343 8a199 199 0 0 0 9.5 58.9L46.8 166c.3-20.5 2.8-39.5 6.8-55.5m32.4 8.7a269 269 0 0 0 21.7 37.7l-13.5 5.8a169 169 0 0 1-8.2-43.5m196.4.1c14.3 10.9 26.8 21 40.9 29.2l1 45.7a248 248 0 0 1-41.6-29.4zm-133.5 15q17.8 18.3 36 36.6l-16.4 26.4a288 288 0 0 1-35-36.5zm77.7 5.2c13 11.7 25 23.1 36.4 33.1l-17.1 28.6a613 613 0 0 1-36.8-33.6zm115.6 18.7a89 89 0 0 0 31.7 7.2 79 79 0 0 0 12.9 43.6 113 113 0 0 1-43.6-6.2zm-223 14.1a299 299 0 0 0 32 34.3l-22.7 8a188 188 0 0 1-26.5-35zm79.4 12q17.9 17.5 37.3 33.5l-12.4 20.7a669 669 0 0 1-40.5-29.2zm78.9.5c14 11.3 28.5 21.4 44 29l-16.3 28.5a336 336 0 0 1-44.6-29.3zm-228.5.8 22 4.6a218 218 0 0 0 18.8 32.9l-27.6-1.9A118 118 0 0 1 49 185.6m118.5 35.1a480 480 0 0 0 35.5 26.4l-24.3 8.2a428 428 0 0 1-34.8-26.3zm171.3.4c15 5.1 32.5 7.2 46.6 6.6a194 194 0 0 0-19 39.1 275 275 0 0 1-44.5-16zm-88.1 8.4a363 363 0 0 0 45.1 29.3L285 277.7q-23.4-14.7-45.8-29zm-127 6.6c10.8 10.6 23 18.1 33 26.6l-6.7 2.2a458 458 0 0 1-26.3-28.8m-48.2 4.7q14.5 1 29 2c7.6 8.9 15.6 17.9 22.5 25.2-7.3.7-17.4.9-25.6 1.2-9.3-9.7-18.8-19.4-25.9-28.4m147.1 19.5 45.7 29-24 10.8a899 899 0 0 0-46-31.7zm89.9 6.9q22.6 10.5 48.4 17.5a220 220 0 0 0-6.1 42.5 644 644 0 0 0-54.1-39.3zm-136.6 8.7c17.1 11.6 34 22.3 48.8 33l-22.9 10.3c-12.1-14-24.8-26.9-37.2-39.5zm-31.2 10.4q17.5 17.4 34.4 35.6h-24.8a446 446 0 0 0-33.9-34.7c8.1-.1 16.2-.9 24.3-.9m-50.9 1.9c11.8 11.3 23.7 22.2 34.8 33.7H112q-11-16.9-22.7-33.6zm193.3 13.2q27.4 17.8 53.7 38.6a421 421 0 0 0-54.7 6.5 114 114 0 0 0-25.9-33zm-45.7 20.5a113 113 0 0 1 26.2 29.7 90 90 0 0 0-30.1 16.2 323 323 0 0 0-23.3-33.7zM123 340.6h22.2q9.6 11.8 17 25.2a71 71 0 0 0-24.1 12.5q-6-20.9-15.1-37.7m45.7 0h26.6q10.2 12.4 19.4 26a122 122 0 0 0-33.1-3.8c-4.1-7.9-8.6-15.9-12.9-22.2","M84.4 20.8a31 31 0 0 0-8.6 1.1A74 74 0 0 0 42.1 42 74 74 0 0 0 22 75.7c-2.5 10.6-.7 18.2 3.8 22.7 3.9 4 10.3 5.8 18.9 4.5a32 32 0 0 1-.4-17.2c2.2-9.2 7.5-18.3 15.3-26.1s16.8-13.1 26-15.3q3.5-.9 7-1 5.4-.2 10.4 1.4c1.3-8.6-.5-15-4.5-19a19 19 0 0 0-14-5m10 41.1h-1l-3.4.6c-5 1.2-11.6 4.7-17.2 10.3A39 39 0 0 0 62.5 90c-1.2 5-.3 7.7 1 9l.3.3.4.4 41.3 51.3a97 97 0 0 1 19-26.5 97 97 0 0 1 26.5-19L99.7 64.2l-.4-.4-.3-.3c-.9-.8-2.3-1.6-4.6-1.6m85.2 55.4h-2.4a40 40 0 0 0-7 1c-10.1 2.4-22 9-32.5 19.4s-17 22.4-19.4 32.5-.7 17.3 3.5 21.6l.4.3.3.4 3.7 4.6.2-.6a95 95 0 0 1 26.1-44.5 95 95 0 0 1 44.2-26l-4.2-3.5-.4-.3-.4-.4a17 17 0 0 0-12.1-4.6m31.2 25.6q-4.4 0-9.6 1.2a78 78 0 0 0-35.5 21.2 78 78 0 0 0-21.1 35.4q-3.1 13.6 1.6 21.2l.1.1 48.4 60a141 141 0 0 1 34.2-53c16.3-16.4 34.8-28.1 53.1-34.3l-62.2-50.2q-3.9-1.5-9-1.6m99.2 65.4a53 53 0 0 0-14.2 1.8 118 118 0 0 0-53.7 32 118 118 0 0 0-32 53.7c-4 17-1.4 30.7 7 39l.3.4.3.4.3.4a93 93 0 0 1 2-11c5.2-22.4 18.6-45.9 38.8-66.1s43.8-33.7 66.2-39a91 91 0 0 1 11-1.8l-.4-.4-.4-.3-.4-.3q-8.9-9-24.8-8.9m35.3 28q-7.5-.2-16 1.9C311 242.4 290 254 272 272s-29.7 38.9-34 57.1a51 51 0 0 0 2 34.1l55.9 69.3q.6-4.8 1.8-9.6c6.3-27 22.5-55.4 47.1-80a172 172 0 0 1 80-47q3-.8 6.1-1.3l-67.5-54.5a41 41 0 0 0-18.3-4m103 75.4a73 73 0 0 0-19.2 2.4 155 155 0 0 0-71 42.2 155 155 0 0 0-42.1 71c-5.4 22.8-1.8 41.7 9.9 53.4 7.8 7.8 19 12 32.4 12.3l-2-2c-13.5-13.4-16.2-33.6-11.5-53.8a127 127 0 0 1 34.9-59.3 128 128 0 0 1 59.3-35 80 80 0 0 1 15-2 51 51 0 0 1 39 13.5l1.8 2.1a46 46 0 0 0-12.3-32.5 46 46 0 0 0-34.2-12.3m8.3 47.7-2 .1q-5.3.3-11.3 1.6c-16 3.8-34.5 14-50.4 30a125 125 0 0 0-19.2 24.6l5.4-5.9c17-17 38.1-25 53.2-21.5a62 62 0 0 0-17.1 12.2C399 416.7 394 438 404 448c7.8 7.8 22.2 6.6 35.8-1.7q-4.6 6.9-11 13.2C410.3 478 387 486 371.8 480c7.8 6 19.6 7.9 34.1 4.5 16-3.8 34.4-14 50.4-30s26.2-34.3 30-50.3c3.7-16 1.1-28.7-6.6-36.4a31 31 0 0 0-23-8.3","M149.7 85.6H146c-34 .9-75.5 10.8-127.3 33.8v243.4c60.8-28.8 106.7-37 144.2-33.1 33.5 3.5 59.7 16.6 83.6 31.2v-243a150 150 0 0 0-86-32zm212 0q-5.6 0-10.9.3c-35.8 2-62.7 14.3-86 32v243c24-14.6 50.1-27.7 83.6-31.2 37.5-4 83.5 4.3 144.2 33V119.5c-51.7-23-93.3-33-127.2-33.7zm5.7 261.8h-3.1q-7.1.1-14 .9c-33.9 3.6-59.5 18-85.5 34.4v.3q-9.8-3-19.4-1c-25.5-16.1-51-30.2-84.4-33.7q-8.4-.9-17.6-.9c-32 .3-71.8 9.8-124.7 36v42.5c60.8-28.8 106.7-37 144.2-33a169 169 0 0 1 49.8 13.2q-7 9-13.9 21.7H316q-9-12.3-17.7-21.6a169 169 0 0 1 50.1-13.4c37.5-4 83.5 4.3 144.2 33.1v-42.5c-53.1-26.3-93-35.9-125.2-36","M92.7 19.2v41.5h331.7V19.2zm26.8 60.2v354.1h22.3V79.4zm46.6 0c3.2 43.3 13.3 82 27.8 110.9 17.7 35.3 40.8 54.7 64 54.7s46.4-19.4 64-54.7c14.5-28.9 24.6-67.6 27.8-111zm209.2 0v354.1h22.2V79.4zM257.9 264.6c-23.2 0-46.3 19.4-64 54.7-14.9 29.6-25.1 69.6-28 114.2H350c-3-44.6-13.2-84.6-28-114.2-17.7-35.3-40.8-54.7-64-54.7M92.7 452.2v41.5h331.7v-41.5z","M18 18v35a657 657 0 0 1 38.2-35zm66.4 0A664 664 0 0 0 18 79v93.7c35.2-62.4 86-121.9 169-154.3l-.3-.4zm96.1 22.4C97.5 77.3 50.8 143.7 18 211v64.8q16.7 1.4 31.8 5.5a91 91 0 0 1-11.2-22.3 91 91 0 0 1-1.8-33.2c.9-10.6 2.3-19.2 2.3-19.2l17.8 3s-1.4 7.9-2.1 17.6-.6 21.5 1 26.4c2.8 9.2 13.3 24.4 23 36.2l4 4.8q11.2 6.2 21.7 14.5c34 26.7 63.7 69.3 99.4 131 16.7 6.4 41 9.8 64.4 10.3l-2.6-4.5a29 29 0 0 1 3.7-31.4 92 92 0 0 1 30.6-24.3q8.5-3.9 18.2-4.1h.2l-18.2-62.6c-4-9-4.2-18.5-2.3-27a94 94 0 0 1 10-24.2c8.3-15.3 17.5-29.6 19-42.5 2.5-26.6-12.8-47.5-24.3-74l-1-2.5.4-2.7c7.5-40.8 33.5-74.8 60.4-109.1-49.5-5-111.1 15.3-158 29.5l-7.7 2.3-3.2-7.3q-6-13.8-13-25.5m119.7 283 .3.7-.5-1.3zm79.6-258.6a164 164 0 0 0-13.2.6c-21.7 28.5-40 56-46.2 85.8l2.5 5.3c24.9-33.4 53.6-66 96.4-87.7q-21.6-4-39.5-4m-156 130.8 17.3 4.9c-2.1 7.7.7 20.6 8.5 32.1a61 61 0 0 0 33.6 24.9l-4.5 17.4a78 78 0 0 1-44-32.2c-10-14.7-15.2-31.7-10.9-47m130 100-4.8 85 21.9-62.4zm72.4 29.1L375.1 391s78.3-26.1 82.2-27.2-31-39-31-39m38.6 77.1-74.2 14.7 76.2 6.7zm-143.7.6c6.2 36.7-13.1 38.9-33.7 42.2 8.9 2.4 37.7 6.2 45.7-7 6.4-10.6-5.7-27.3-12-35.2m54.4 42.7 39.6 25.8 44.1-15.7zM18 471v18h476v-18z","M299 19.2h-5a137 137 0 0 0-126.8 101.3L152 178l44.4 11.9 14.6-54.5c13-48.6 63-77.5 111.5-64.5s77 64.1 64.3 111.6L372 237l44.4 11.9 15.3-57.4C451 120.4 408 43.4 335 24q-18-4.7-35.9-4.7m-173.8 171L67.4 406l311 83.3 58-215.8zm123.3 59 88 51-13.6 52-63.1-42-11.9 96.7-1.1-.1-.1.8c-.8 6.3-4.6 10.7-12.2 13.8-7.6 3-18.8 3.8-31.2.5s-23-9.9-30-17.4-10.1-15.5-9.3-21.8q.9-9.3 12.1-13.8 5.8-2.3 13.9-2.7 8-.3 17.3 2.2a68 68 0 0 1 25 12.6z","M259.4 16.3C127 16.3 19.6 123.7 19.6 256S127 495.8 259.4 495.8 499.2 388.4 499.2 256 391.7 16.3 259.4 16.3m33.5 20.4c26.5 4 51.5 12.7 74.1 25.2L309 209c-14.7-7.2-31-11.3-48.4-11.5zm-67.7 0 24 161.3a111 111 0 0 0-47.4 15.4l-51-151a220 220 0 0 1 74.4-25.6m193.2 64.6a222 222 0 0 1 43 62.6l-107.7 85.5a112 112 0 0 0-35-34.9zm-319 1 93.1 117.4a112 112 0 0 0-32 37.7L56.4 166c10.5-23.7 25-45.2 42.8-63.7m378.7 116a224 224 0 0 1 3.2 37.7q0 17.3-2.6 33.8l-107.9 16a111 111 0 0 0-12-47.3zM40.3 221 156 266.8a111 111 0 0 0-8.2 39l-107.8-16a224 224 0 0 1-2.6-33.8q0-17.8 2.8-35m130.5 89.5H348l119.1 24a222 222 0 0 1-207.6 143.3c-95 0-176-59.5-207.6-143.4z","M494 21.6c-15 8.5-29.6 17.6-43.7 29.2l7.3 38.6c14.3 4.3 26 5.9 36.4 6zm-99 24.5c-15.3 0-32.5 2.6-53.8 6.9h-.5C326 55.2 300 65.1 274.3 92l44.3 11.7c1-1.5 5.9-9 6.8-10.6l15.4 9.4c-12.5 20.5-26.7 35.5-44 54.5-2 4.7 1 8.2 4.4 10.1a26 26 0 0 0 16.5 2.2c23.9-15.8 40.8-36 56-56.3l5.4 1c11.5 2 26.5 1 38.7-3 11.1-3.5 19.3-9.3 22.7-15.6l-8-41.8c-12-5.2-24-7.4-37.5-7.5M228 98.7l-29.5 116 9.6.3h103.2l.9-.2 6.8-27.1a38 38 0 0 1-26.6-4.9c-5.2-2.9-10-7.2-12.6-13.4-7.8-20 15.9-37.3 28.7-52.7zM69.5 201l-23 46h418.8l-23-46H334.2l-3.5 14H352v18H160v-18h19.9l3.5-14zM41 265v222h430V265zm14 14h402v194H55zm18 18v118.2l34.5-75 73.4 31.8 66.6-45.8 37.5 57.2 50.1-4.6 31.3-39.3 72.6 55.1V297zm169.5 54.4L152 413.8l27 41.2h95.6l19.7-24.7zm-126 12.4-42 91.2h83l-30.3-46.1 36.2-24.9zm253 .7-72 90.5h140.6l.9-1.2v-36.6zm-49.9 33.8-23.4 2.2 9.8 15z","M488 348.8h-70.2l-15.1 87.4-48.8-87.4H169v-50h190v-157h129zm-145-273v207H158.1l-48.8 87.4-15-87.4H24v-207zM136.7 215.3a11.4 11.4 0 1 0-22.7 0 11.4 11.4 0 0 0 22.7 0m61 0a11.4 11.4 0 1 0-22.8.2 11.4 11.4 0 0 0 22.8-.2m61 0a11.4 11.4 0 1 0-22.8 0 11.4 11.4 0 0 0 22.7 0","M373.5 25.5c-33.5 0-67.6 13.4-94.5 43.2l37.3 145.1h-33.5L318.2 346 201.4 157.6l50 5.3-48.9-115.6c-82-48.7-197.7-6.9-194 110.9 4.4 138.4 191.2 184.6 247.4 331.6 59.4-147 251.3-184.3 246.7-331.6C500 76.2 438 25.6 373.5 25.5","m192 17.7 16 34h96l16-34zm-9 53v51.9h32v22.2c-19.3-9-42.6-8.2-55-8.2-50.5 0-82.1 21.9-99.5 48S39 240.1 39 257.6c0 52.5 38.6 94.4 83.3 131S219 457.3 249.6 488l6.4 6.3 6.4-6.3c30.6-30.7 82.6-62.9 127.3-99.4s83.3-78.5 83.3-131c0-17.5-4.1-46.9-21.5-73s-49-48-99.5-48c-12.4 0-35.7-.8-55 8.2v-22.2h32v-52zm18 18h110v15.9H201zm32 33.9h46v60.7l15.4-15.3c11.7-11.8 41.6-13.4 57.6-13.4 45.5 0 69.9 18.1 84.5 40s18.5 48.5 18.5 63c0 43.5-33.4 81.7-76.7 117-40.7 33.4-89 63.5-122.3 94.7-33.3-31.2-81.6-61.3-122.3-94.7-43.3-35.3-76.7-73.5-76.7-117 0-14.5 3.9-41.1 18.5-63s39-40 84.5-40c16 0 45.9 1.6 57.6 13.4l15.4 15.3zm-41 71c-64 0-80 48-80 80 0 64 80 96 144 144 64-48 144-80 144-144 0-32-16-80-80-80-32 0-48 0-64 48-16-48-32-48-64-48m125.7 14.6c3.6-.1 5.9.3 5.8.6-16.5 7.3-33.9 24.4-44.6 41.7 0 0-3.2-17.7 9.9-31.9 7.4-8.1 21.1-10.3 28.9-10.4M192 209.6c-24 21.5-41.3 58.2-47.2 90.4 0 0-19.5-23.7-7.7-53.4 9.8-24.5 50.1-36.5 54.9-37","M181.8 33v51.5h149.4V33zm14.2 70.2q-1 4.5-2.8 7c-2.7 3.7-7 6.6-19.5 6.6-21.5 0-40.8 5.8-55.1 16s-24 25.4-24 42.5v251.5a58.6 58.6 0 0 0 58.7 58.6h213.4a58.6 58.6 0 0 0 58.6-58.6V175.3c0-17-9.5-32.2-23.6-42.4s-32.8-16.1-53.4-16.1c-16.7 0-23.6-3.5-26.9-7.2a16 16 0 0 1-3.2-6.4h-19c1 6.7 3.3 13.2 8.2 18.7q11.9 13.7 40.9 13.5c17 0 32 5 42.4 12.6s16 17.1 16 27.3v251.5c0 22.3-17.6 39.9-40 39.9H153.3c-22.4 0-40-17.6-40-40V175.4c0-10.2 5.5-19.7 16.1-27.2a77 77 0 0 1 44.3-12.7c16 0 28-5.1 34.7-14.4a39 39 0 0 0 6.6-17.8zm66 45.4c-30.5 0-50 12.9-63.2 32.3a127 127 0 0 0-19.2 66.1q37.5 19 43.8 45a46 46 0 0 1 1.4 8.9 94.4 94.4 0 0 0 74 1.6 49 49 0 0 1 1.3-10c4.5-17.6 19-33.3 44.4-45.6-.8-22.5-6.8-46.6-19-65a71 71 0 0 0-63.4-33.3m-29.8 74.9a16.6 16.6 0 1 1 0 33.2 16.6 16.6 0 0 1 0-33.2m55.4 0a16.6 16.6 0 1 1 0 33.2 16.6 16.6 0 0 1 0-33.2m-28.8 33.6a165 165 0 0 1 13.7 39.7c-9.1-3-18.3-3.4-27.4 0 3.3-13.2 7.3-26.5 13.7-39.7m-37 63.5a90 90 0 0 1-9.2 19c11.9 8 31.5 12.8 50.8 12.6 19-.2 37-5.6 46.3-12.4a80 80 0 0 1-8.4-18 113 113 0 0 1-38.7 6.4c-14.5 0-28.8-2.3-40.8-7.6m-70.7 17a42 42 0 0 0-10 36.3c68.9 5.6 164.2 32 226.7 60.8a42 42 0 0 0 10-36.8C310 391 213.5 369.2 151 337.6m216.6 0a480 480 0 0 1-71.3 28c20.3 4.5 40.2 8.1 58.7 10.8q11.8-1.6 22.6-2.5c2.7-13.8-1.1-25-10-36.3m-203.8 57.6a652 652 0 0 1-22.8 2.7 42 42 0 0 0 10 36.8 657 657 0 0 1 73.2-28c-20.9-5-41.4-8.9-60.4-11.5","M254.5 53s-4.8 37.2-49.5 49.6-129.3 0-129.3 0l-14.4 13.2 8.2 9.1-1 3-52 137.2-.5 1.6v1.7c0 19 8.3 34.3 20.3 44a68 68 0 0 0 43 14.4c15.4 0 30.9-4.6 43-14.4 12-9.7 20.3-25 20.3-44v-1.8l-.7-1.7-55-134.6c24-3 81-8.6 115.6 1.5a74 74 0 0 1 43.4 32l-35.1 190.7 21.4 30.3c-17.8 7.7-32.6 24.8-37.6 51.3-56 6.2-95.4 20.8-95.4 37.7H411c0-17-39.4-31.5-95.4-37.7-5-26.6-19.6-44-37.2-51.9l21-29.7L264 162.3a74 74 0 0 1 42.5-30.5c35-10.2 92.6-4.4 116.1-1.4L371.7 265l-.6 1.6v1.7c0 19 8.3 34.3 20.4 44a68 68 0 0 0 43 14.3c15.3 0 30.8-4.5 43-14.3 12-9.7 20.2-25 20.2-44v-1.8l-.6-1.7L441 127.6l-1-2.3 8.8-8.5-15.6-14.2s-84.5 12.4-129.2 0S254.5 53 254.5 53m-177 103.6L121.8 265H36.6zm355.2 0L476.9 265h-85.2z","M217 28.1v455.8l142-42.6V70.7zM377 55v32h16V55zm-258 0v117.3h18V73h62V55zm258 50v16h16v-16zm0 34v236h16V139zm-240 58.7V233H41v46h96v35.3l58.3-58.3zM244 232c6.6 0 12 10.7 12 24s-5.4 24-12 24-12-10.7-12-24 5.4-24 12-24M137 339.7h-18V448h18zM377 393v14h16v-14zm0 32v23h16v-23zM32 471v18h167v-18zm290.7 0-60 18H480v-18z","M418.8 30.6a302 302 0 0 1-84.1 70.9 298 298 0 0 1-110.3 38 310 310 0 0 0 6.8 18.3c16 .3 29.4-.5 36.4-1.5l9.5-1.6 8.4-1.2.2 10.2a308 308 0 0 1-1 18.7l56.6 8.8 2.5-.1a25 25 0 0 1 25.3 25.9q9-3.1 17.3-6.8l9.6-4.1 2.3 10.2a340 340 0 0 1 7.4 48 287 287 0 0 0 87.3-66.8c-3.2-36.7-16.2-78-39.1-117.8l-2.2-3.8-27.6 71.4a25.1 25.1 0 1 1-24 10.1l39-100.8a322 322 0 0 0-20.3-26m-367 88.1a316 316 0 0 0-21.1 56.5c-14.2 52.6-14 103.6-2.9 143.4a211 211 0 0 1 44.9-4q31.4.8 60 11.5A355 355 0 0 1 131 292q0-41.9 9-79l2.5-10.3 9.6 4.5a280 280 0 0 0 106.3 25.2q7.6-30.1 9.4-58.7a298 298 0 0 1-116.4-8.2 303 303 0 0 1-99.6-46.7M282.4 201q-2.3 15.7-6.2 31.7a313 313 0 0 0 46-4 25 25 0 0 1-1.5-21.7zm-177.4.5 4.2 18.2-21.6 4.9a23.2 23.2 0 1 1-34.3 14 23 23 0 0 1 3.1-7l-21 4.9-4.2-18.2zm388.6 22.8a314 314 0 0 1-87 60.5 346 346 0 0 1-.8 34.3 77 77 0 0 0 45.3-9.3c26-15 40.6-45.7 42.5-85.5m-338.8 3q-6.2 30-6.5 63.6l.2-.4a478 478 0 0 0 95.2 21.4l7.5.9.7 7.5 5.7 60.1-18.6 1.8-2.5-26.8a23 23 0 0 1-14.9 1 23.2 23.2 0 0 1-15.4-31.5 497 497 0 0 1-57.4-14.5c2.7 49.6 16.2 94 36.1 126.6 22.4 36.6 52.2 57.8 84 57.8s61.6-21.2 84-57.8c19.5-32 32.8-75.2 35.9-123.6a499 499 0 0 1-48.3 11.6 23.2 23.2 0 0 1-27.4 31.4l-2.1-.7-2.5 26.5-18.6-1.8 5.7-60.1.7-7.5 7.5-.9q44-5.2 85.7-18.3v-1.6q-.2-32.4-6.1-61.7a310 310 0 0 1-111 19.8c-43.7 0-84-8.7-117.6-22.8m-87.6 106q-16.3 0-33.3 3.3c12.7 31.6 33 53 59 60a80 80 0 0 0 52.8-5.3 310 310 0 0 1-10.4-44 159 159 0 0 0-68-14m137.6 80.2h130.8c-40.1 44.6-92.7 42.8-130.9 0","M256 16c-24 0-72 24-72 48s48 24 72 96c24-72 72-72 72-96s-48-48-72-48M64 184c-24 0-48 48-48 72s24 72 48 72 24-48 96-72c-72-24-72-72-96-72m384 0c-24 0-24 48-96 72 72 24 72 72 96 72s48-48 48-72-24-72-48-72m-190 0a72 72 0 0 0-74 72 72 72 0 0 0 144 0 72 72 0 0 0-70-72m-2 168c-24 72-72 72-72 96s48 48 72 48 72-24 72-48-48-24-72-96","M258.1 20.8h-3.3c-39.3 1.1-81.5 16-123.8 50.5l-6 4.9-5.7-5.3a102 102 0 0 1-25.7-43.7c-9 37-14.6 81.4-9.2 114.5 18 1 45.4-2.1 73.7-7.8 17.8-3.5 36-8.1 53-13q-20-4.5-38.1-12.1l-16-6.9 14.8-9c46.4-28.5 81-40.8 120.2-35.6 33.2 4.3 69.4 20.8 119.1 47.2a196 196 0 0 0-104.7-77 170 170 0 0 0-48.3-6.7M346 116c-46.7 0-46.7 0-46.7 46.7v186.7q-.1 14.3.4 23.2a665 665 0 0 1 50.7-12.2c24.7-4.9 48.4-8.2 68-8.4q9.7-.1 18 1l6.3.7 1.3 6.2q3.6 17.1 4 36c38-.1 38-3 38-46.6V162.7c0-46.7 0-46.7-46.7-46.7l4 7.6 12.6 25.6-25-13.7-36.4-19.5zm-282 0c-38 .2-38 3-38 46.7v186.7C26 396 26 396 72.7 396l-4-7.6L56 362.8l25 13.7q19.5 10.7 36.4 19.5H166c46.7 0 46.7 0 46.7-46.7V162.7q.1-14.4-.4-23.3a665 665 0 0 1-50.7 12.2c-32.9 6.5-64 10.2-86 7.5l-6.3-.8L68 152a187 187 0 0 1-4-36m354.7 254a381 381 0 0 0-64.8 8c-17.8 3.5-36 8.1-53 13q20 4.5 38.1 12.1l16 6.9-14.8 9c-46.4 28.5-81 40.8-120.2 35.6-33.2-4.3-69.4-20.8-119.1-47.2a196 196 0 0 0 104.7 77c52.6 15.1 113.9 6.3 175.4-43.8l6-4.9 5.7 5.3a102 102 0 0 1 25.7 43.7c9-37 14.6-81.4 9.2-114.5z","M128.7 115.6v147.7h285V115.6zM16.8 136a155 155 0 0 0 95 93.8V136zm414.4 12.3V237c21.5-9 43-25.2 64.4-47.3-21.5-22.6-42.6-35.2-64.4-41.3M205 280.8a267 267 0 0 1-60.6 100.5h257.8c-28.7-29-50-62-61.5-100.5zM101.8 400v43.8h337.6V400z","M252 19.4c-18 0-35.5 9.9-43 28.5v9.7L197.6 55c-14.3-3.2-25.8-1.2-33.4 3.8S152 71.8 152 84.3c-.2 9.6 1.9 15.9 4.8 20s6.7 6.7 11.9 8.1c10.5 2.8 26.7-.4 41-8.7l6-3.5 5.1 4.6c8.4 7.8 14.5 11.1 20.6 12.3 6 1.2 13 .3 23.4-2.9l9.9-3 2 10a30 30 0 0 0 29.1 23.5c13.3 0 23.7-9 27.4-21.5l2.2-7.5 7.8.8a32 32 0 0 0 25-10.3l6-6.8 7 5.8c18.5 15.5 35.4 17 47.2 11.5s20.2-18.6 19.3-38.8A37.5 37.5 0 0 0 422 42.1a57 57 0 0 0-51.3 8.2l-7.5 5-5.3-7.2c-7-9.6-17-15.5-26.7-17s-18.5 1-25.4 8.4l-7.4 8-6.8-8.5a51 51 0 0 0-39.6-19.6M65.3 120a735 735 0 0 0-36.4 256.2c39.6 17.2 81.4 18.1 123.4 18a957 957 0 0 0 6.6-34.2c-32 1.6-64 2.5-94.3-9.2-2.3-66.8 7-121.6 28-187a304 304 0 0 0 83.3 7.5q0-17.6-1-32.3a474 474 0 0 1-109.6-19m148 3a92 92 0 0 1-20.2 7.3c3.1 33.5 2 78.4-2.2 127.1a1099 1099 0 0 1-26.4 166.8h269.9c-10-52.6-18.9-111.7-23.6-166.8a692 692 0 0 1-2-119.7 73 73 0 0 1-33-13.2c-7.5 6-17 10.1-27.3 10.7a47 47 0 0 1-42.6 28.2 49 49 0 0 1-44.4-29q-12.3 3.1-23.7 1a56 56 0 0 1-24.5-12.5m-78.4 319.8-18.6 48.4H475l-21.7-48.4z","M258.8 23.6c-28 0-94 87.2-94 158.6 0 59.3 29 79.7 68.7 94.8-15.5-15.6-26-43.7-26-76.2 0-49.2 31.3-89.1 53.2-89.1 21.2 0 53.3 40 53.3 89.1 0 30.4-9.4 56.9-23.3 73 36-18 62-35.7 62-91.6 0-71.4-66.9-158.6-94-158.6m6.7 175.9-18.5 2.7c5.7 39.3 6.6 69 4.2 97.8q-37.6-1.6-73.7-14.7v95.4c-3.3 25.7-22.4 30.6-22 53.5.2 19.6 15 26 22 17.6v36.3h164.7v-88.3c8.6 10.9 27.2 3 27.6-21.3.4-29.1-24.6-34.6-27.6-68.8v-24.4q-36 13.3-72.3 14.7c2.3-29.8 1.4-60.8-4.4-100.5","m463.5 37-30.7 50.7-7-2.2c-27.2-8.8-71.6-7.2-97.7 0l-6.9 2L292.5 39c-33.6 69.2-32.2 117.5-14.7 148.5 18.7 33.2 57.3 49.1 99 48.6 48.8-.6 89-19.7 107.1-54.2 17-32.3 15.7-80.4-20.4-144.9M323.9 137.6c18.5 0 29.4 15.3 31.5 36.6-37.1 18-54 3.4-61.2-26.5a57 57 0 0 1 29.7-10.1m109.3 0c8.4 0 18.3 3 29.7 10-7.2 30-24 44.5-61.2 26.6 2.1-21.3 13-36.5 31.5-36.6m-293.6 51H136A122 122 0 0 0 60.2 215C16.8 250.6 3 316 47.4 381.3c20.3 34 44.4 54.3 70.8 64.2 32.9 12.4 66.7 8.8 100 4.1S284 439 315 441.2s62.1 10.2 90.6 41.2c19.3 21.1 46.8-1.6 23.8-24.2-35-34.2-72.6-47.4-109.4-50s-72.2 4.7-104.2 9.2-60.3 6.6-84.6-2.6a97 97 0 0 1-41.5-31.1h351.7c13.7-52.3 14.9-106.4 1.9-142.1a174 174 0 0 1-66.2 13.2 145 145 0 0 1-83-22.8l-14.2 9.7-5.7 4-5.5-4.4c-46.7-37.2-91-52.5-129-52.7","m408.3 119.5-37.7 52.1 19.5 44.5 34.8-37.3zm86 12.5L384.4 249.5 334 135l-75.2 133L172 136.2l-33.3 114.1L17.9 132.8l39.3 127.6q3-.5 6-.5a34.4 34.4 0 0 1 34.3 34.3c0 13.8-8.4 25.8-20.3 31.2l5.4 17.3c12.4 25.5 71.8 45.2 176.5 47.2 110.9 2.2 178.2-17.5 189.9-47.2l4.4-20.3a34.4 34.4 0 0 1-30-34 34.4 34.4 0 0 1 44.3-32.7zm-391.7 2 1.2 56.3 25.5 25 9.6-32.9zm150.5 3-24.4 51.3 29 43.9 24.8-44.1zm204.5 135.9c-8.7 0-15.6 6.8-15.6 15.6S449 304 457.6 304s15.6-6.8 15.6-15.5-6.9-15.6-15.6-15.6m-394.4 5.7c-8.7 0-15.6 6.8-15.6 15.6s6.9 15.5 15.6 15.5 15.6-6.8 15.6-15.5-6.9-15.6-15.6-15.6m130.3 17.8a34.4 34.4 0 0 1 34.3 34.3 34.4 34.4 0 0 1-34.3 34.2c-18.8 0-34.2-15.4-34.2-34.2s15.4-34.3 34.2-34.3m131.3 0a34.4 34.4 0 0 1 34.2 34.3 34.4 34.4 0 0 1-34.2 34.2c-18.8 0-34.3-15.4-34.3-34.2s15.5-34.3 34.3-34.3m-131.3 18.7c-8.7 0-15.5 6.9-15.5 15.6s6.8 15.6 15.5 15.6 15.6-7 15.6-15.6-6.9-15.6-15.6-15.6m131.3 0c-8.7 0-15.6 6.9-15.6 15.6s6.9 15.6 15.6 15.6 15.5-7 15.5-15.6-6.8-15.6-15.5-15.6","M413.3 123c-46.5.3-107.2 20-157.5 20-56.8 0-124.1-23.7-171-19.2-23.4 2.3-40.6 10.2-52.2 31S15.3 211 21.6 268c8.6 77.9 73.2 119 128.7 99.4 11.5-4 31-25.3 49-46.1 9-10.5 18-20.7 27-28.8 9-8 18.2-14.6 29.5-14.6s20.5 6.6 29.6 14.6c9 8 18 18.3 27 28.8 18 20.8 37.5 42 49 46 55.5 19.7 119-21.6 128.7-99.5 7.1-57 1.7-92.5-10-113.3S450.9 126 427 123.6a129 129 0 0 0-13.6-.5M135 181.8c22.3-.2 44.7 10.6 67 30.8-43.3 54.7-108.4 37-130.1 0 21-20.7 42-30.6 63-30.8m234.7 0h2c21.1.2 42.2 10 63.2 30.8-21.7 37-86.8 54.7-130.2 0 21.6-19.6 43.3-30.3 65-30.8","M257.4 32C140 87.2 42.4 248 17.5 367.8c71.7 0 124.2 22.8 162 63l10.6-11.5C162 390.5 125 367 76.5 343.4c26.1-65 66-163.4 116.7-169.1 19.9-2.3 41 9.7 64.2 43.4 72.3-120.3 141 38.5 180.9 125.7-47.7 25.9-84.6 49.5-113 78.8l9.2 10.4c37.4-39.8 89.7-64.9 162.7-64.9C467.9 249.5 377.3 90.4 257.5 32m-79.7 243.3c-15.3 0-26.4 6.5-26.4 16.7 0 12.6 16.8 26 37.5 30s37.6-2.9 37.6-15.4-16.8-26-37.6-30.1q-5.8-1.1-11.1-1.2m156.3 0q-5.3 0-11.2 1.2c-20.7 4-37.6 17.5-37.6 30s16.9 19.6 37.6 15.6 37.6-17.5 37.6-30.1c0-10.2-11.1-16.7-26.4-16.7","M226.9 16v243.3a120 120 0 0 0 30 236.7 120 120 0 0 0 30-236.3V166h60v-45h-60V76h90V16zm25.3 300h4.7a60 60 0 0 1 0 120 60 60 0 0 1-4.7-120","M256.5 19a52 52 0 0 0-38 87.2L108 184.7h296.8l-110.5-78.3a51.7 51.7 0 0 0-37.8-87.3m0 18.8a33 33 0 0 1 33.2 33.1A33 33 0 0 1 279 95.5l-22.7-16-22.3 15.8a33 33 0 0 1-10.5-24.4 33 33 0 0 1 33.1-33.1M96.5 204l3.3 11.9 65.4 232.7 1.9 6.8h178.8l2-6.8L413.3 216l3.3-11.9zm24.6 18.7h270.8l-60.1 214H181.3zm146.2 16.7c29 47.7-76.8 70.5-60.2 133.7 11.2 25 29.2 41.4 50.2 42 48.9 0 73.6-53.5 60.8-99.8-4.8 24-25 34.9-34.9 22.4-24-30.3 36.5-56.8-16-98.3m-140 234.3v18.7h258.5v-18.7z","M497 14C401.7 17.7 324.5 38.2 265.6 70l-29.5 49.3-5-28.1a299 299 0 0 0-29.3 23.4l-14.7 45-5-25.1a223 223 0 0 0-59 155.9c47.3-93.7 132.5-172.7 212-221.2l9.7 16c-75.3 45.8-156.4 121.2-202.2 208.2H155c19.8-12 39.2-26.8 58.4-43.4l-30.3 1.6 54.2-23c47-43.7 93.5-95 143.4-138.4L356 85l56.5-21a370 370 0 0 1 84.3-49.8M59.4 312v30.4H194V312zM80 361.1l-32.7 28.7-22.2 85 14.5 15.9h177.2l14.6-16-22.3-84.9-31-28.7z","m281.3 21.2-41.3 106 76 103.6 97.1-7.5-3-79.3-78.3-12.5-1.6 41.6 29.1 7.5-.7-14 18.6-1 2.2 39.5-68.4-17.7 3-77.7 68.6 11-2.4-86zm-37.7 45.2-73.7 40 26 137.3 141.3 80.7 154.4-80-11.2-142.2-79.6-1 .6 22.5 26.7 4.2 4.4 112.6-125.4 9.7L218.9 130zm-93 88.7h-9.1q-14.4.5-29.5 1.7a192 192 0 0 0 30.2 35.9 83 83 0 0 0 28 16l-10-53.4q-4.8-.2-9.7-.2m25.5 84.5a133 133 0 0 0-39.4 23.6A305 305 0 0 0 86 321.6c57 2.6 100.2-6.4 147.3-35l-54.2-31zm270.8 49-50.6 26.2c27.9 20.8 54.9 27.2 90.2 28.6a153 153 0 0 0-39.6-54.8m-189.8 4.9a307 307 0 0 1-43.2 24.3 54 54 0 0 0 7 26.5A760 760 0 0 1 124.1 447c-17.6-1.2-24.6-19.1-17.8-37.3-22.8 18-30.4 42.1-20 68.4a716 716 0 0 1-20.8 15.3h45.3q38.6-30.2 72.9-65c29.5 9.1 54-1.6 69.6-28-15 8-31.2 5.6-37.4-6.8a803 803 0 0 0 28.1-34q11 1.7 24.8-2.1c-9-18-13.4-39.2-11.7-64.1m18.1 17a94 94 0 0 0 24.7 60.2c17.9 20.3 44.7 35.9 73.6 50.8 7.8-33.6 9.6-62.7-2-93.8l-34.7 18z","M257.6 25.2c353.1 276.8 16.9 408.9-88 293.2L129 355.5l50.8 50.4c217.6 181.3 524.8-252 77.9-380.7m-146.9 339c-5.5 1.1-9 3-11.3 5.3q-2.9 3-4.2 7.6l55.2 52.8a23 23 0 0 0 11.3-4.6c2-2 3-4 3-7.6zM86 394.7l-55.6 50.7c-16.7 27 14.7 61.2 51.1 44.6l51.5-50.2z","M297.8 422h-3.6l-28.9 58h25.5v17H185.9v-17h44.2l19.8-62c-41.2-7-73.9-25.5-96.9-58.7l-4 28.5c-23.5-19.2-38-49.3-33.9-101.7l-11.5 51.8s-32.4-25.7-12.7-99.1C44.6 145 56.2 23.5 160.8 23.5c137.9 0 86.6 152.8 109.2 190.3l28.4 29.2a133 133 0 0 0-40.2-20.7c-36.2-10.8-65.6 1.6-81.1 24.7-15.2 22.5-17.3 56.1 2.2 90 18 31.1 55.1 63 118.5 85m97.3 1c-113.9-15-174.2-55.6-197.7-96.4-14.8-25.6-14.5-50.9-3-67.9 11-16.4 32.2-24.1 57.9-16.5 42.8 12.7 95.7 64.5 142.8 180.8m-44.3-125.9 96.2 99.2a1439 1439 0 0 1-36.4 9.7 521 521 0 0 0-59.8-108.9M163.1 74.9c-15.3-15.4-29.2-20.1-40.4-18.6-13.5 1.8-24.5 12.7-30.8 28.8-16.7 42.9.2 122.8 71.2 122.8S251 128 234.3 85.1C228 69 217 58.1 203.5 56.3c-11.2-1.5-25.1 3.2-40.4 18.6m-6.4 17.8 6.4 7.5 6.4-7.5c12.5-14.8 22.8-21.1 31.8-19.9 8.1 1.1 13.7 8.6 17.5 18.4 13.4 34.6 1.6 100-55.7 100s-69.1-65.4-55.6-100c3.7-9.8 9.3-17.3 17.4-18.4 9-1.2 19.4 5.1 31.8 19.9m-41.4 24.8 15.4 4.3 22.8 56 19.4-.5 19.6-55.3 16.8-6.7-7.8-19.4-25.5 10.3-13.6 38.3-16.2-40-25.3-7.1z","M382.7 27.2q7.1 3.4 11.5 9c-27.3 19.8-43.5 52-53.1 84.8A388 388 0 0 0 327 225.8h18c0-23.4 2.5-62.9 13.3-99.7 8.6-29.2 22.3-56.1 43.4-73q1.8 7.4 2.1 16.5c.6 22.7-5.6 52.1-14.4 81.6-8.9 29.6-20.3 59.4-29.6 83.9-3.8 10.2-14.7 50.7-11.4 54.7a130 130 0 0 1 26.6 76v3.7l2.6 2.7c14.3 14.2 15.9 25.5 11.7 37.6s-16.3 25.3-32.5 36.6c-32.3 22.8-80.8 38.4-100.8 38.4s-68.5-15.6-100.8-38.4c-16.2-11.3-28.2-24.5-32.5-36.6-4.2-12.1-2.6-23.4 11.7-37.6l2.6-2.7v-3.7a130 130 0 0 1 26.6-76c3.3-4-7.6-44.5-11.4-54.7-9.3-24.5-20.7-54.3-29.6-83.9-8.8-29.5-15-58.9-14.4-81.6q.3-9.1 2.1-16.5c21.1 17 34.8 43.8 43.4 73a375 375 0 0 1 13.3 99.7h18A388 388 0 0 0 170.9 121c-9.6-32.7-25.8-65-53.1-84.9q4.4-5.6 11.5-8.9a62 62 0 0 1 23.4 17 231 231 0 0 1 34.5 50c21.7 41.4 37 95.8 27.9 146 12.4-3.9 26.7-5.9 40.9-5.9s28.5 2 40.9 5.9c-9.1-50.2 6.2-104.6 27.9-146a232 232 0 0 1 34.5-50.1 62 62 0 0 1 23.4-16.9M304 308.8c-13.7 0-25 11.3-25 25s11.3 25 25 25 25-11.3 25-25-11.3-25-25-25m-96 0c-13.7 0-25 11.3-25 25s11.3 25 25 25 25-11.3 25-25-11.3-25-25-25m96 18c4 0 7 3 7 7s-3 7-7 7-7-3-7-7 3-7 7-7m-96 0c4 0 7 3 7 7s-3 7-7 7-7-3-7-7 3-7 7-7m48 34c-8.6 0-17 1-24.4 3.5a29 29 0 0 0-10.2 5.3c-3.2 2.5-6 6.7-6.4 11.6l-.4 6 32.4 16.2v27c-.3.2-2.2.7-5.4 0-6.5-1.6-17.1-8-26.1-21.6l-15 10c11 16.6 24.4 26.2 36.9 29.1 6.3 1.5 12.3 3.4 18.6 3.4s12.3-1.9 18.6-3.4c12.5-2.9 25.9-12.5 36.9-29.1l-15-10c-9 13.6-19.6 20-26.1 21.6-3.2.7-5.1.2-5.4 0v-27l32.4-16.2-.4-6c-.4-4.9-3.2-9.1-6.4-11.6a29 29 0 0 0-10.2-5.3 77 77 0 0 0-24.4-3.5m0 18a65 65 0 0 1 14.6 1.7l-14.6 7.2-14.6-7.2a65 65 0 0 1 14.6-1.7","m202.2 116.5.9 24.3 69 25.4 7.8-21zm92.7 10.9-9.2 22.5 55.6 46.2 14.5-17.1zm-100.2 10.7-75.7 1.4 10.9 22.2 65.2-1.2zm-75.3 24.8-65.6 34.3 20 14.9 56.1-29.2zm255 2.1-14.9 17.7 43.2 61.1c-11.9 6.1-24.4 13.3-36.5 19.9-40.1-64.6-101-1.2-47.3 38.2-43.3 67.9-159.7-10.4-240.6 66.5-8.5-6.5-15-56.3-15.2-61.1l-22.4 1c2.5 31.6 8.9 56.5 19.4 82.5h299.4a237 237 0 0 0 125.8-36.1c4.2-2.7 7.6-11.1 7.8-18.2H473c-3 0-5.9-1.6-7.3-4.3a8 8 0 0 1 .3-8.6l8.6-13.6c-15.9-7.9-43.3-27.7-50.1-72.3l-.4-2.6zm-311 53.4L19 294.2l25.4 1.2 38.5-65.5zM385 282.5a34 34 0 0 1 11.9 1.9c13.1 4.3 21.2 15 18.2 23.7-3 8.9-15.8 12.4-28.9 8.1s-21.1-15.1-18.1-23.8c2-6 8.7-9.6 16.9-9.9","M206.1 23.6c-62 0-133.2 38.3-173.7 85.3 0 0 94.5-8.4 109.7 35.5C166.7 215.2 38.3 207.2 36.5 318c-1.4 83.5 89.3 169.8 176 169.8 4.3 1.4 182 0 182 0 19.8-.3 20.6-22.5-48.8-36.6C491.3 303.3 259 292 260.3 405.4c-18-18.8.5-99.8 97.7-95.8 32.9 23.4 51.8 27.3 88.5 19.2 7-1.5 12-25.6-5.4-27l-31.8-2.6c-28.1-25.6-34.8-36.4-6.7-57.4 68.9 18 77 12 77-13.4 0-24.8-9.5-90.6-65.8-93.8-7.7-10.3 9.8-42-4-43-19-1.2-50.4 28.5-46.2 43.9-18.4 7.7-38.8 31.1-59.2 59.6-69.3 25.4-119.5 142.6-120.1 170.6-.6-182.4 153.2-180.6 140.2-244.8-14-69.3-67-97.4-118.4-97.3M432.8 170a13 13 0 1 1 0 26 13 13 0 0 1 0-26","M319.4 26.8c-9.5-.1-19.2 2.1-29 8.6-75 49.7-18.1 115-2 166.2A136.2 136.2 0 0 0 378 188c-6.2-11.7 3.6-29.6 9-38.8l83.4-8.3c12.1-7.7 21.5-19.3 4-24.3l-82.8-11.4c7-28.3-22.4-65.6-41-72-10-3.3-20.4-6.4-31.2-6.4m29 49.2a15 15 0 1 1 0 30 15 15 0 0 1 0-30m43 125a150 150 0 0 1-60.3 20.2 142 142 0 0 1-41.3-.8c-77 18.9-134 36.9-211.2 36.9-24.2-3.1-31.6-12-50.4-20.1 16.2 56.9 3.7 95.6 64.4 131.2 105.1 50.2 218.4 51.5 320 0 22-11.2 33.8-103.8 18-127.1-8.3-12.2-27.7-30.1-39.1-40.3m-28.9 55.3c.3 28-13.3 51-33.5 67a167 167 0 0 1-75 31c-28.1 4.8-57.5 4.6-83.5-.8s-48.9-15.5-63-32.4l14-11.5c10 12 29.1 21.5 52.6 26.3 23.4 4.8 51 5.1 76.8.6s49.9-13.8 66.9-27.3 27-30.4 26.8-52.7zm-186.3 160-.3 44.5a61 61 0 0 0-27.5 24.4h144c-14.9-14.8-33.4-29.8-64.3-31.7l.2-29.2-18-2-.2 31.2q-8.6.6-16.2 1.9l.2-35.6q-9-1.5-18-3.4","M370 18q-4.2 0-9 .8c-81.7 13.5-38.7 142.2-36.2 217.4-84.1-16.4-168 121-289 152.7 58 52.5 206 89.6 331.7 11.9 39.8-24.6 45.2-92 34.3-165-6.7-45-71.7-133.2-10.3-141.3l.7-.5C405 83.4 408.8 70 414.7 56.3l1.7-4c-11.7-16-23.2-34-46.4-34.3m5.1 19.6a9 9 0 0 1 9 9 9 9 0 0 1-9 9 9 9 0 0 1-9-9 9 9 0 0 1 9-9m52.7 34.2a98 98 0 0 1-14.6 26.3c21 7.6 42 3 63-.8-15.4-9.3-32-18.2-48.4-25.5m-89.6 181c19.1 26 21.4 54 11.6 78.3s-30.3 44.8-55.6 60.4C243.5 423 172.9 436 123.6 408.7l8.7-15.8c40.4 22.4 106.4 11.9 152.4-16.7 23-14.2 40.7-32.6 48.4-51.9s6.6-39-9.4-60.7zm-65 203.5a333 333 0 0 1-19 3.3l-3.5 16.4h-13.1L241 461a400 400 0 0 1-18.9 1.5l-7.4 31.4h95.8v-18h-41.5z","m213.7 345 2.7 53.8h-26.2l-19.5-55.4zm150.6.3-.4 4.3 18.2 49.2h24.4l-5.6-56.5a326 326 0 0 1-36.6 3zM397 181.2a90 90 0 0 0 13-1.1c51.2-7.7 36.5-49.6 36.5-49.6s-40.4 9-52.8 23.4c0 0-28.2 27.3 3.3 27.3zm81.8-25.3s-6.8 0-16 .8a47 47 0 0 1-13.2 22.9 117 117 0 0 1 7.4 14C482.4 184.3 479 156 479 156zM490.7 256v41.5s-53.1 32-134.5 32l-6.7-.3-5.4 69.6h-19l-24.5-66.9-162.6-5.8-9.4 72.7H106s-48.2-101.6-23.2-182c-5.5-3.9-11.4-8.2-16.7-12.8a30 30 0 0 1-15 3.9 52 52 0 0 1-29.8-14.1l11.2-11.5a36 36 0 0 0 19.4 9.6l1.7-.1a46 46 0 0 1-4.6-6.5c-5.6-9.8-7-20.3-3.8-28.8a25 25 0 0 1 16-14.8c11.2-3.8 26.8-3.4 34.7 4.9 3 3 7.2 9.8 3 20.7a77 77 0 0 1-19.4 27q4.4 3.6 9.1 7a119 119 0 0 1 48.5-53.8 239 239 0 0 1 124-34.3 259 259 0 0 1 120.6 30.1 81 81 0 0 0-7.8 9.3q-11.5 16-6.1 29.2c2.8 7 10.2 15.4 29.2 15.4a105 105 0 0 0 15.4-1.3 81 81 0 0 0 24-7.2c15.8 25.7 17.2 58.7 28 61 12.8 2.7 26.3 6.3 26.3 6.3M84 161.5c.4-1.1 1-3.1.3-3.9-1.3-1.3-4.8-2.2-8.9-2.2a29 29 0 0 0-9.1 1.4q-4.8 1.5-6.1 5.4c-1.5 4-.5 9.6 2.7 15.2a36 36 0 0 0 4.8 6.2 61 61 0 0 0 16.3-22M415.2 243a9 9 0 1 0-9 9 9 9 0 0 0 9-9","M299.5 27c-27.7 4.2-39.3 15.2-49.2 22.6l-.1.1A272 272 0 0 0 142 246c-6 64.6 6.7 126.2 16 173.3a157 157 0 0 0-73.7 63.1c50 1 114.1 4 154.2-14.9 33.2 24.6 108.1 18.6 125.7 12.7-15-12-31-22.9-54-24.5-1.6-10-2.8-21.4-2.1-30.2 25.5-100.3 58.4-193.7 30.4-315.7 27.7-9 78.6-25.2 89.2-35.5-20.1-15-90.1-52.2-128.2-47.3m60.7 36.5 1 14c-24 13.5-34.5 18-59.7 24.6-9.1-16-22.1-30.1-33.4-43.6 34.6-19.4 53.3-16 92.1 5m-72.4 51.7c-1 18.6-7 37.3-11 53.9-8-11.1-20.7-17-33.2-16.6a36 36 0 0 0-33.2 26 72 72 0 0 0 .4 40.5c6.3 25.1 6.2 69.2 7.7 106.7a290 290 0 0 0 4.8 49.3 50 50 0 0 0 6.8 17.6c3.3 5 9.4 9.2 16.1 9.2h.7l3.4-.4c-2.6 21.6 13 42.2 12.3 60.8-9.9-5-14-10-22.1-16.1-37.7 21.7-84 18.8-120.3 17.7a180 180 0 0 1 58.3-33.2c-14.8-66.3-23-128.7-18.6-183 5.8-61.9 28.8-124.9 93.4-178.1 20 5.3 34.8 40.6 34.5 45.7m-24.2 66.5c18.2 32.1 26.6 83.8 22.8 126.8a144 144 0 0 1-14 54.1c-4.2 6.2-22.3 27.5-27.4 19.9a38 38 0 0 1-4.1-11.4c-2.5-11-3.7-27.6-4.4-46-1.4-36.9-.8-80.8-8.3-110.5a55 55 0 0 1-.8-30.5c6.1-18.2 28.3-14.8 36.2-2.4","M68.6 28.2C-18.2 78.9 17.6 165 191.9 165l2.9-70.5c-71 14-169.1 15.6-126.2-66.4m378.5 0c42.9 82-55.2 80.4-126.2 66.4l2.8 70.5c174.4 0 210.1-86.2 123.4-137M174.2 220.8q-5.7.1-11.8 2c-1.9 29.9 11.6 50.4 48.5 40-.5-26.3-16.2-42.6-36.7-42m167.2 0c-20.5-.6-36.2 15.7-36.7 42 37 10.4 50.4-10.1 48.5-40q-6-1.9-11.8-2m-53.1 162.7-10.8 15.2a34 34 0 0 1 8.2 47.8 34 34 0 0 1-47.7 8.2 34 34 0 0 1-8.2-47.8 34 34 0 0 1 7.3-7.5l-11.3-14.9a53 53 0 0 0-11.3 11.6c-16.8 23.8-11 57 12.7 73.8s57 11.1 73.8-12.7 11-57-12.7-73.7","M363.4 18.5s-43.1 35-62 89.8c-7.5 22-12.5 43-14.7 60.6-25 5.3-70.8 33.9-70.8 33.9l-35-3.8 12 18.3-36 5.7 15.8 14.9-30.3-1.4 3.3 12.9-27-.7 2.7 20.8-23.6-4.6 2.7 23.7-18.9-3.8-.7 19.3-29.7-4.7 2.7 22.2L18 332.1V494h178.5L264 378.3l-36-45.8 12.6-9.8 44.4 56.5c4.5 4.5 9.3 8.6 12.5 10 17.7 7.5 53.3 8.3 69.7 18.2 9.3 5.5 20.4 26.8 30.5 30.5q2.7.8 5.5.7c8.8 0 22.6-3.1 22.6-3.1l12.5 12.1 11.7-10-30.6-31.3 11.4-11.2 32.4 33.1 2.2-1.5s9.7-54.2 3.2-70.5c-7.8-19.5-45.8-43.8-57.3-61.4-9.4-14.4-17-49.5-27.4-63.2a244 244 0 0 0-52.2-47.6c9-15.2 18-34.7 25.4-56.6 18.8-54.9 6.2-108.9 6.2-108.9m65.8 21.7s-22 11.4-46 33.8a214 214 0 0 1-10.8 58.6 355 355 0 0 1-19.7 46.7q5 3.8 9.6 7.7a358 358 0 0 0 33-43.8c31.2-48.8 34-103 34-103m-86.4 214a15.3 15.3 0 1 1 0 30.5 15.3 15.3 0 0 1 0-30.5m107 102c2.7 0 4.8 7 4.8 15.6s-2.1 15.7-4.8 15.7-5-7-5-15.7 2.3-15.7 5-15.7","m139.3 20.3-16.1 4.4c9.4 33.6 22.3 51.2 37 60.4 14.9 9.4 32.1 10.2 50.9 8.5 25-2.3 53.2-9.6 82 1q11.7 5.2 24.7 13.9c4.6-1.4 8.6-3.2 12.6-4.5 0 0 3.2-10.3-2-23.4-4.5-11.5-15.7-26-44-36.2L278.8 60c17.4 6.4 26.8 14.3 31.6 21.8l1.7 3.1q-5.7-3-11.5-5.2C272.5 66.7 250 66 232 64a49 49 0 0 1-24.4-7c-6.7-4.9-11.7-13.4-16-28.2l-16 4.7c5.7 19.6 13.3 30.4 22.2 37q6 4.3 12.9 6.4c-15.8.9-30.7.7-41.7-5.9-12.2-7.7-21.9-22.9-29.7-50.7m89.5 3.6a56 56 0 0 0 4.4 27.7c7.7 1 14.4 1.1 21.4 2.3a37 37 0 0 1-9.2-28.8zm120.3 13.5-10.9 12.5A30 30 0 0 1 348.7 73c-4.4-3.9-8.4-6.5-13.1-8.9 7.2 8.5 8.2 23.4 8.7 31.4l15.5 1.7s17.6-35.2-10.7-59.8m-80.7 69.4c-17.5 2-26.8-2.6-32.4 13.8 0 0 18.8 27.9 68.9 27.2-2.8 11.4-1.5 19.8-1.5 29.9 0 33.6-27 62.9-86.5 62.9-30.2 0-66.9 5.4-94.9 20.5a83 83 0 0 0-42.4 47.7l7.9 10.9 14.9.2v61.7l-18.2 28.3 5.2 82h17.3l1.5-66c8.6-5 28.3-18 45.1-38 22.8-26.9 40.3-66 19.7-114.4l15.4-6.5a113 113 0 0 1-3.8 101.8q42.4-1.2 73.2-6.1l-4.7-56.3 16.6-1.4 15.8 186.9h17.2l2.9-121.7c13.7-5.8 44.9-27.1 59.5-101.1q2.6-13.4 3.3-23.1 3.4-24.6 4-56.3l-24.5-7.7h75.3l7.3-16.5c-7.1.3-15.6-3.4-15.6-3.4l1.7-8h15.8l-85.5-44.3a100 100 0 0 0-26.5 14c-5.6-4-25-16.5-52-17m95.5 226.6a194 194 0 0 1-29.1 41.2l47.1 20.8-20.9 47.5 15 7 33.4-64.8-44.3-37.4c-.4-2.3-.9-6.8-1.2-14.3m-153.8 50.8q-17 1-36.1 1.4a189 189 0 0 1-29.1 31.2l8.7 75h17.1v-65c7.3-6 24.9-21.3 39.4-42.6","m244.3 66.3 11.5 25.2-36.4-13.9 3.4 21.5-190.7 122L22 346.2l18.2-1.9c37 41.8 7.8 117.7 7.8 117.7h32.2l30.8-63.1s-41.5-73.4-7.8-124.9c-3.7 81 43.7 117.1 43.7 117.1l35.3-9.4-2 17.1 59-16.9s-66.8-57.8-36.5-128.1l15.3-9c-16.2 119 72 114.5 91.6 217.2h26.1l-51.5-223.9 17.7 10 23.3 66.9c7 20 26.2 33.2 47.4 32.6l29.3-.9c11.8-8.9 16.4-18 17-26.4q.3-7.6-2-13.4a55 55 0 0 1-44.5 24.3l-.5-16.7c28.4-.9 36.7-27.4 36.7-27.4.9-2.9 3.3-5 6.3-5.7 2.9-.6 6 .5 8 2.8 0 0 14 16.4 12.6 37.2-.5 7.7-3 16.1-9.2 24.5l18.9-.6 45-48c-69.5-46.6-55-96.4-43.9-146.8l-63.7-26.6c2.1 20.1 1.9 36.9 1.9 36.9l-16.7-.2s.6-39.5-7.7-68.1c-2.3-7.9-5-15.2-9.1-19.7-44.2 33.7-31.6 97.8-31.6 97.8l-16.3 3.1s-7.7-41.4 9.7-78.9zm231.7 0-55.7 46.9 33.6 18.6zM346.4 209.4s9.7.2 19.5 4.8a32 32 0 0 1 19.8 30.3c-53.7 4.1-39.3-35.1-39.3-35.1m10.9 171.1 17.8 81h28.2l-7.6-77.1z","M104 66.5a84 84 0 0 0-49.2 11.8 56 56 0 0 0-26.2 41.5c-1.7 15.8 3.2 34.5 18.4 53.9l23-17.9q-14-18.1-12.4-33c.9-8.4 5.8-15.3 13-20a60 60 0 0 1 43.1-6.2c20.3 3.6 42.6 15 63.8 36.1 59.8 80.6 56.4 198.2 56.4 198.2-49.4 21.9-62.4 85.1-48.2 116.1l70.3 20 70.3-20c14.2-31 1.2-94.2-48.2-116.1 0 0-3.4-117.6 56.4-198.2 21.2-21.1 43.5-32.5 63.8-36.1a60 60 0 0 1 43 6.2 27 27 0 0 1 13.1 20q1.6 14.8-12.4 33l23 17.9c15.1-19.4 20.1-38.1 18.4-53.9a56 56 0 0 0-26.2-41.5c-33.4-21.6-99.8-18-154.9 46.2h-92.6c-34.4-40.1-73.3-56.6-105.7-58m-10 109L20 299.6l15.8 11.7-13.4 31c47.6 9.8 93.1 25.5 129.2 68 9.7-68.9-79.9-105.6-79.9-105.6zm323.6 0 22.3 129.2s-89.6 36.7-79.9 105.6c36.1-42.5 81.6-58.2 129.2-68l-13.5-31 15.9-11.7zm-262 68.5c-14.1.3-27.4 8.6-32.9 26.2.3 28.7 40.6 48.9 66.5 41.2-6-7.5-19.4-19-48.7-25.6l5.5-24.4a121 121 0 0 1 53.7 24.8 48 48 0 0 0-30.1-39.8 38 38 0 0 0-14-2.4m200.8 0q-7-.2-14 2.4a48 48 0 0 0-30.1 39.8 121 121 0 0 1 53.7-24.8l5.5 24.4c-29.3 6.6-42.7 18.1-48.7 25.6 25.9 7.7 66.2-12.5 66.5-41.2-5.5-17.6-18.8-25.9-32.9-26.2M256 384.6c72.6 0 32.9 51.4 0 51.4-16.5 0-34.6-13-39.6-26-4.9-12.6 3.3-25.4 39.6-25.4","M35 17 21.4 30c17.3 17.8 21.7 37.7 22.4 60.5.8 22.9-2.9 48-.8 73.4s10.7 51.7 35.4 73.4c12.6 11 29 21 50.5 29.6-35.8 77.3 47.8 132.5 156 133a47.4 47.4 0 1 0 48.5 70.6 47 47 0 0 0 6.4-23c35.4 15.7 86 20 137.1 7.8-13.6-51-42.8-93-74.6-115.6a47.3 47.3 0 0 0-1-81.7 47.5 47.5 0 0 0-69.2 54.8c-54.2-91.9-145.6-134-193.9-62.4a160 160 0 0 1-47.5-27.1c-20.9-18.4-27.2-38.3-29-60.9-2-22.6 1.6-47.4.8-72.5-.8-25-6.5-51-27.7-73","M362 149.1s-7 55.8-79 83.4v-24.7c-2.8-1-4.6 7.9-7.3 9.1h-39.4c-2.7-1.2-4.5-10-7.3-9.1v24.7c-72-27.6-79-83.4-79-83.4-60.7 67.7-121.4 80-121.4 80 102.5-16 101.3 45 101.3 45 69.8-12 65.7 36.2 65.7 36.2C256.2 303.4 256 363 256 363s-.2-59.5 60.4-52.6c0 0-4-48.2 65.6-36.3 0 0-1.1-61 101.4-44.9 0 0-60.7-12.3-121.4-80","m223 43-17.7 6a478 478 0 0 1 24.4 174.5l-1 20.5 16.1-12.8a312 312 0 0 0 102.3-146L329.4 79c-17 49.8-44 90.9-80.6 124.2.1-56.7-9-110-25.8-160.2M53.8 51.3c-2.7 109.6 56.2 193 155 221.8 2.5-110.1-55.2-193.6-155-221.8M389 201.6c-58.5 0-115.7 26-163.5 76 90.7 50 192.1 32.5 268.2-47.5A214 214 0 0 0 389 201.6M137 277c-52.5.6-94.2 32.4-116.8 91.3 82.4 33 151.6 4.2 182.8-77.4a170 170 0 0 0-66-13.9m82 19.5c-37.9 80-8.9 149 75.2 183 37.8-80.4 10-149.2-75.3-183","M377 67.5c-29.1.4-59.1 23.2-68.2 91.7a74 74 0 0 1-18.2 36.5q10.7-4.7 21-4.8 7.5 0 14.5 2.9c19.1 8.4 30.9 19.7 36.4 32.5s4.3 26.1.7 37.6a102 102 0 0 1-15.1 28.9 87 87 0 0 1-12.2 14.4c-33.6 30.6-94.9 37.4-148.2 38.7-43.3 1.7-86.3-3-129.1-8.2 0 0-31.2 10-42 14.5 52 15.9 96.1 11 139.6 4.3 52 17.3 165.8 31.6 241.1-37.2 37.6-30.9 36.2-86.1 17.5-152.2l25.9-53C438 92 408 67.1 377 67.5m24.9 33c4.4 0 8 3.6 8 8s-3.6 8-8 8-8-3.6-8-8 3.6-8 8-8m57.6 14.6L442.7 145c6.2-.1 12.3-.4 16.9-1.1 13.7-3 22-8.5 35.8-8.3-6.7-11.4-19.1-17.8-35.9-20.5m-148.6 93.6q-6.6.2-16.5 5a316 316 0 0 0-42.9 28.3c-30.5 22.4-71.6 53.3-129.6 84.3 17.4 1.1 40.4 2.1 65.4 1.6 51.8-1.2 110.5-10.4 136.5-34.1h.1c-.1.1 4.9-5 9.6-11.5s9.8-15.1 12.5-23.8a36 36 0 0 0 0-25.1c-3.4-7.9-10.8-16-27.1-23a18 18 0 0 0-8-1.7m-2 173q-9.1 2.3-18 3.6v38.1q-8.7-.2-18 .5v-36.8q-9.2.6-18 .4V426a212 212 0 0 0-13 2.5v16h104c-8-10.1-21-16.4-37-19.2z","M272.6 97.4c-.4 19 6.7 38.8 24 49a57 57 0 0 0-3.6 33.8c-45.1-2.6-94.7 28-115.5 75.2l-94.7-86.8 2.8 43.2-57.8-19.1 33.9 53-38.4 18.1c61.9 20.4 134 53 197.2 59l-7.7 34.1-48.7 41 12 14.3 29.8-25-9 40 18.2 4 9.1-40 14.4 32.6 17.1-7.5-24.5-55.8 8.3-36.7q23.1.2 43.8-6.2l16.5 31.3-12.1 57 18.2 3.8 7.5-35 21 40 16.5-8.8-18.5-35.3 33.7 15.9 7.9-17-56-26.3-17.4-33c36.4-19 57.4-50.8 56.4-79a99 99 0 0 0 36.3-27.6c36.7-8.6 83.3-7.7 106.5 17.9-8.7-70.5-60.4-81.8-105.6-83-26.6-33.1-85.4-8.7-121.6-41.1m86.5 44.6a13.6 13.6 0 1 1 0 27.3 13.6 13.6 0 0 1 0-27.3","M139.7 23.5c-9.1 30.6-16.5 61.7-12.7 91.6 4.2 32.7 21 64.9 65.7 95.7-53.6 74.8-86.1 204.4-59.3 277.7 10.9-54 14.2-97.8 53.5-144.6 77.5-25.6 123.9-37.6 140.3-125.7 6.2-14.7 12.6-19.3 31.9-24.7 10.6-2.9 22.2-7.5 22.1-19.2-.2-49.3-28.3-68.4-57.6-67.9s-60 20.6-65.4 49.8q-9 2.7-17.7 8c-62.9-43.7-82.1-85.9-100.8-140.7M32 107a211 211 0 0 0 49.2 76.1 156 156 0 0 0 100.9 42.2c-34.5-24.2-54.8-50.3-65.2-77.2A580 580 0 0 1 32 107m300.1 26.3a12 12 0 0 1 12.2 12.2 12 12 0 0 1-12.2 12.2 12 12 0 0 1-12.2-12.2 12 12 0 0 1 12.2-12.2m60 56.1a29 29 0 0 1-16.1 13.2c33.9 25.3 79.1 76.5 104 105-11.2-33.2-55.8-88.6-87.9-118.2","M123.2 47.2c29.5 15.2 55 36 55.6 67.4-93.7 83.9-84 179.4-97 270.3-67.7 55.6-67.6 91-61 101.3 4 .7 29.2-26 48.4-30.4 14.2-4.1 12.3-16 16.2-25.3C88 445 92.6 453 102.6 456c12.9 3.3 45 28.1 51.5 25.5 1.4-20.4-26-63.9-48-90.1 41-63.3 81.3-136.5 211.1-207.8a39 39 0 0 0-8.8-8l9.2-15.4c11.7 6.9 20.6 19.5 29.3 35 6 10.5 11.5 22.6 17 35.1 15.6-32.9 23-66.4 16.4-90.2l17.3-4.8a87 87 0 0 1 2 8.8c33.2-4.2 55.6-13 85-29.3 3.8-2 19-13 0-16 12.5-9 7.5-12.1 1.9-15.2-6.5-3.6-20.3-9-35.8-8.6-12-27.8-39.6-47.7-82.2-47.7-28.5.1-63.8 9.1-105.8 30.7-44.8-30.4-97.8-37.5-139.5-10.8m287 28.8a9 9 0 1 1 0 18 9 9 0 0 1 0-18","M411.7 19.8h-.8c-11.9.8-66.1 4.2-57.5 79 4.7 40.7 35.6 134.8 8.7 138-10.1 1.1-21.5-50.3-107.6-49.2-79 1-105.2 46-128.6 76-41 18.2-63 26.2-73.5 62.9 20.7-3 38.2-20.1 69-27.5 49.3 12.7 112 47 185 4.2 49.8-12.8 105.4-20 108.3-82.5-3.6-43.6-16-82.3-28.5-120.4-4.4-13.5-11.2-30.7 6.5-37.7 8.4 4 16 8.4 32.7 5.9 14.2 5.7 19.9 35.6 30.2 35 1.1-14.9 6.7-29.7 2.3-44.7-2-6.6-19-13.7-28.6-20.5-1.6-9.4-9.4-18.4-17.6-18.5M198.3 338.2l-37 55.8 73 39.3V494h18v-51l76.7 41.3 8.5-15.8-85.2-46v-81.8q-9 1.4-18 1.5v70.7l-47.2-25.4 30.6-46q-10.2-1.3-19.4-3.3","m231.6 16.2 16.7 120 73.8 20.5c37.3-11.2 78.5-18.2 102.3-43.6 9.7-10.3 17.2-24.8 9.1-38l-75.3 2.3-14.6-31.8h-74.7c-7.7-11.7-22.8-20.5-37.3-29.4m5.7 145.2c-46.9 19.8-110.1 146.3-111.8 276.5-34-58.1-24.9-122.6-2.9-202.6C55.3 287 4.7 448.4 133.1 486.9H346s-6.3-21.5-14.1-28.9c-12.7-12-48.2-20.2-48.2-20.2 27.8-39.2 33.5-71.7 38.6-103.9 4.5 59.8 40.7 126.8 57.4 153h76.5s4.6-15.9.2-21.5c-10.9-13.8-51.3-11.9-51.3-11.9-31.1-107.2-46.3-260.2-90-273.2a1029 1029 0 0 0-77.8-18.9","M258.4 25c-13.7 0-44.7 28.2-44.7 62.8 0 31.6 6.4 55.9 16.5 71a120 120 0 0 0-61 27.3 99 99 0 0 0-8.6 8.5c-38.3-36.3-115.2 13-137 39.2C4 257.5 82 260.5 134.3 250.6q-2.7 14.6-2.8 31.5c0 39.6 11.7 76.2 31.2 104.3-42.7 4.9-62 64.2-61.1 90.4 1 29.1 77-17.7 105.5-49.3a108 108 0 0 0 28 10.7 103 103 0 0 0 23.3 41.7 95 95 0 0 0 23.3-41.7 108 108 0 0 0 28-10.7c28.5 31.6 104.6 78.4 105.5 49.3.8-26.2-18.4-85.5-61-90.4 19.4-28 31-64.7 31-104.3q0-16.9-2.7-31.5c52.3 9.9 130.3 6.9 110.7-16.8-21.8-26.2-98.7-75.5-137-39.2a99 99 0 0 0-8.5-8.5 120 120 0 0 0-61.3-27.4c10.2-15.3 16.8-39.8 16.8-70.9 0-34.6-31-62.8-44.8-62.8m0 150.3c20.2 0 38.8 3.4 54.6 10.5l-26.4 32h-56.4l-26.4-32a133 133 0 0 1 54.6-10.5m-71 20 25.8 31.3-30 44-4.2 6.3 5.3 5.4 36.5 37.7-23.3 28.4-5.3 6.4 5.8 6 27.1 28 13.5-13-21.4-22 21.5-26.2h39.4l21.5 26.2-21.4 22 13.5 13 27.1-28 5.8-6-5.3-6.4L296 320l36.6-37.7 5.2-5.4-4.2-6.3-29.7-44.3 25.5-31 6 4.8c19 16.8 31.2 42.8 31.2 82 0 78.6-49.7 140-108.2 140s-108.2-61.4-108.2-140c0-39.2 12.2-65.2 31.3-82q2.9-2.5 6-4.8m41.7 41.2h59.1l25.7 38.2-33.2 34.2H236L203 274.8z"],h2={werewolf:m[0],seer:m[1],bodyguard:m[2],hunter:m[3],witch:m[4],elder:m[5],idiot:m[6],raven:m[7],cupid:m[8],tanner:m[9],minion:m[10],white_wolf:m[11],serial_killer:m[12],piper:m[13],apprentice_seer:m[14],bear_tamer:m[15],big_bad_wolf:m[16],cursed:m[17],fox:m[18],knight:m[19],little_girl:m[20],lycan:m[21],mason:m[22],scapegoat:m[23],sorcerer:m[24],thief:m[25],wild_child:m[26],wolf_father:m[27],wolf_hound:m[28],villager:m[29],mafioso:m[30],detective:m[31],doctor:m[32],godfather:m[33],miller:m[34],vigilante:m[35],townsperson:m[36],robber:m[37],troublemaker:m[38],drunk:m[39],insomniac:m[40],village:m[29],wolves:m[0],lovers:m[8],town:m[36],mafia:m[30],draw:m[41],game:m[11],out:m[42],night:m[43],quiet_night:m[29],shot:m[3],gavel:m[41],won:m[44],sheriff:m[45],tick:m[46],ghost:m[47],net:m[48],watcher:m[49],guide:m[50],quick_night:m[51],nose:m[52],hush:m[53],dawn:m[54],ballot:m[55],talk:m[56],grief:m[57],healing:m[58],poison:m[59],tie:m[60],left:m[61],liar:m[62],luck:m[63],single_night:m[64],anvil:m[65],"beer-stein":m[66],"candle-light":m[67],cat:m[68],crown:m[69],"domino-mask":m[70],hood:m[71],key:m[72],"lantern-flame":m[73],"quill-ink":m[74],rose:m[75],sickle:m[76],"barn-owl":m[77],"rabbit-head":m[78],hedgehog:m[79],squirrel:m[80],duck:m[81],goose:m[82],pig:m[83],penguin:m[84],bull:m[85],donkey:m[86],deer:m[87],boar:m[88],badger:m[89],mouse:m[90],bat:m[91],butterfly:m[92],seagull:m[93],sparrow:m[94],hummingbird:m[95],dolphin:m[96],flamingo:m[97],"sitting-dog":m[98],turtle:m[99]};var u2=new Map;function g2(s){for(let e of s)u2.set(e.id,e)}var L1=s=>u2.get(s),f2=s=>{var e;return(e=/^\w+:(.+)$/.exec(s))==null?void 0:e[1]};var Qt={out:"net",shot:"net",hunter:"net",poison:"night",grief:"cupid",ghost:"watcher",serial_killer:"liar",vigilante:"net"},Z={gentle:!1},v2=s=>Z.gentle&&Qt[s]||s;var le=s=>{var e,t,r;return(r=h2[(t=(e=L1(s))==null?void 0:e.emblem)!=null?t:v2(s)])!=null?r:""},w=s=>c`<svg class="emblem" viewBox="0 0 512 512" fill="currentColor" aria-hidden="true"><path d=${le(s)} /></svg>`;var Xt=137.5,Zt=s=>s.startsWith("/"),Jt=s=>`hsl(${Math.round(d2.indexOf(s)*Xt)%360},46%,34%)`;function x(s,e){return Zt(s)?c`<img class="portrait" alt="" src=${e(s)} />`:c`<span class="portrait" .style=${`background:${Jt(s)}`}>${w(s)}</span>`}var b2=v`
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
`;var R1=(s,e=w("game"))=>c`<span class="small-card ${s?"face-up":""}">${s?w(s):e}</span>`,w2=v`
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
`;function e3({seats:s,centre:e,replay:t}){let r=[...s,...e].map((a,o)=>o+1);return t.filter(({swapped:a})=>a).reduce((a,{places:[o=0,n=0]})=>a.map(i=>i===o?n:i===n?o:i),r)}function t3({seats:s,centre:e},t){let r=Math.ceil(s.length/t),a=Math.ceil(s.length/r),o=Math.max(a,e.length),n=i=>{let l=i>s.length,d=l?r:Math.floor((i-1)/a),p=l?s.length:d*a,h=l?e.length:Math.min(a,s.length-p),g=100*(i-1-p-h/2);return`width:${100/o}%;transform:translate(${g}%,calc(${d} * var(--row)))`};return{rows:r+1,columns:o,position:n}}function y2({table:s,words:e,url:t},r,a){let{seats:o,centre:n,replay:i}=s,{rows:l,columns:d,position:p}=t3(s,a),h=r/d-.3,g=s.scene==="replay"?i[i.length-1]:void 0,u=[...o.map(({role:b})=>b),...n],f=(b,z)=>{var Ee,qe;let $=o[z],Ae=(Ee=$==null?void 0:$.name)!=null?Ee:e.text("screen.centre",{count:z+1-o.length}),Me=(qe=i.find(Rt=>Rt.seat===($==null?void 0:$.seat)))==null?void 0:qe.role,b1=b?e.role(b):Me&&e.text("screen.dealt",{role:e.role(Me)});return c`<li class="place ${g&&g.seat===($==null?void 0:$.seat)?"acting":""} ${($==null?void 0:$.alive)===!1?"out":""}"
      .style=${p(z+1)}>
      <span class="empty">${$?x($.portrait,t):""}</span>
      <bdi class=${$?"name":""} .style=${W(_(Ae),h)}>${Ae}</bdi>
      <small class=${b?"shown":""} .style=${C1(b1!=null?b1:"",h)}>${b1}</small>
    </li>`},A=b=>c`<li class="travels ${g!=null&&g.places.includes(b)?g.swapped?"swapped":"looked-at":""}"
      .style=${p(b)}>${R1(u[b-1])}</li>`;return c`<div class="card-table" .style=${`--rows:${l}`}>
    <ul aria-hidden="true">${e3(s).map(A)}</ul>
    <ul>${u.map(f)}</ul>
  </div>`}var $2=v`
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
`;var s3=s=>`${Math.floor(s/60)}:${String(s%60).padStart(2,"0")}`,r3=1e4,d1=class extends M{connectedCallback(){super.connectedCallback(),this.setAttribute("role","timer"),this.requestUpdate()}disconnectedCallback(){super.disconnectedCallback(),clearTimeout(this.timer)}render(){if(clearTimeout(this.timer),this.deadline===null)return c``;let e=Math.max(0,this.deadline-performance.now());return e>0&&(this.timer=window.setTimeout(()=>this.requestUpdate(),e%1e3+5)),c`<span class=${e<=r3?"soon":""}>${s3(Math.ceil(e/1e3))}</span>`}};d1.properties={deadline:{attribute:!1}},d1.styles=v`
    :host {
      font-variant-numeric: tabular-nums;
      font-weight: 700;
      white-space: nowrap;
    }
    .soon {
      color: var(--danger);
    }
  `;G("werewolf-clock",d1);var q=s=>c`<werewolf-clock .deadline=${s}></werewolf-clock>`;var x2="d09GMgABAAAAADtQABAAAAAAhNAAADrsAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAGoFiG8VSHHIGYD9TVEFUKgCEbBEICoGkUIGEHguDSgABNgIkA4cOBCAFg2QHhQMMBxu3cQXcGGePAwrCd59RSLMop4LZ/8cEOeJaz60+IMhsZwjVjtpYJlyUYmLqitI7pkuQlmdyzmd50E7fcdYsvyx/v5NPWCfIyCmfpQ/ZSoJcyhbrPuYMbBv5k5x6iSK5f/6rZ859gpCBIRgqAxTpC3tAc9bsbmw3AoQQQxICJCEBEoIGjxBCsOCB4kGsSMBrVAxvndapXevnVK9iVPykctRO2hNOvtfenwGffHM9WjAwoMYt363ldDnNlc68nXF1+2GJE37G6VN0gucLEFRu7RZRhifCn9X8hMhu+2BWI1UTYCYh+UR86gJXuOab+Kl6XsGC2zxSzdfgPJ6Ax9ZK616qphJV45+JFxhmDlVU98ip4yijZcx5wcvzUAD/h3P2b/ceyIEwerWtHnKoAyrgkO+S0bVsM9dm9olhpA7GED9nyRJQoa8ujrv/n02rtH7DWNaQamb9NJ5DLRkOODccIEQUcamqZXWpukdWW2MLrAH7wDBgDcpaUo8sP1ljL6EP2NlxRrJ1YFgEyi4CijCI8OV7Qbbvosti4vSCOLosPn+Kv/qAXfXfyS0Ye5M1iMu9Sebr/+5K1wzhCIcEuYpIEEnnNXTmIYpuPOxxDZKFH6S4d9dahsuWjmx7EcWrSChHqf7dKcBMABQfCAQCh0PQ0SGYmBBOnCDc8CA8eEGIiSEkJBAyMgh//hCB1BDhwiEiRUJEiYbQ00MYGSFMTBBmZoh0mRD5bBCFCiGKFEGUK4ews0PUqIWo1wDRqhWiTRtEp06IL30J89hjmClTMM88g3npJQwCzEAqAbrVNqk5wDrp8PYmYCEBxtADgZ54tKMJOJ9cJ7CAAALgllzljIIEBA2SN6mG5CwGZXKSHnP0iUl41FHEN17hhx0GQkEA/u2Naa+88MQX7rjmojMmfOCQvXbYZK1hKywyV6cW9SqVsEESURshqdrjqRoTc19FEMi4rMcb80aOEkurpHano5b92UrHtg/YXO7YUduF7zzhqI321k7gQ/mfiCnhlPonMHzvLJfZuSCny2J5Nr5ep+REfKJJgXFocX7CdbDuOP3Q4lwmNlaJfSgMKLagONxGjpDKzlFKCBwdkxM3XDwePHkRk5DxFyiIilq4SGsdcz0jE7N0Gawy2RQqUs5uG7o75a3adCIDqwDLAUsACwHzQOJSY5KgHZX+q1cu9zq0yJP6YSWyL/mcnfLMSygadIFfIKDzzgYkMP88PCskCAKmglPYHcDFV+xDB7MTWmaDHEr2yWMTdK1iVEw0VkbNUgBsp3g2xDHrLsIwZ3Br756tg5Zs7QiaOK51ugJ9mRrZC8OWEiHm9QaSmpMaR5cR54avjZHL1aBb5CwSLqO8LzTotBVHV3VZu/At976RGMflIwmWFZ8zgyOw2EsDPN0qjN8LL+6nd2eHy43CHrWMCqHKH3iN5xGKNZ1eoH25/+3Ky9mH/br5OcvNTF6bWVDKay1rmR59a3WPrU4gOgZ3/kfvL90OcTH8n5yVicewMV4cHph4b/hgiHt2JGaRIK84q8vOXLs4ImhYWunWAXPMfB2lLIyd1fh7AgorvGeQv1PioxqfO7Ues7ivK8gXzEOAnWY7eTlQHVzWYXoRbtwM7966XjSkycBpE3vCHr3hoMcd/MLApwqCXtgnp6WtFVFUzlmtpl02WzEvGKGUvdIvoo1S1f4PrJkIKOskpq8xZ2VNFvqO+auJLqd+eXRMxSJ2npWWCp5/3dBIhQn4xutYkSMc5MGzW2wR1nIUSAbf33JJ/jgDIj5/qBXIdMJquxd6zMMbwTI3M67JWBpeSAsCpi+Lft8wzVL80ysGEan38HUE4Lwi+o1YdlPKJzWzmnB/S+mDuCBoMiXhisI1+szIWkn7VvrrTTDaKC3Fx8qTJ9tryOKJK/eTYFq8rFdumC97fptLlDKxOFozh06ndg3CGfhvtHfbBGYzLUheWHj9AIzeM+KSYru00f8iXq7dlcPWx6ws5zbTDWzs4encLVfjFg+/KRKE4ZLO/JDdhgRtZqNVf8iH6XWLHcTY5PtiqeMwZZZ9sCtm7il2xPhj1bookyq2/NAkrX2hWyyAeH+f4TBwndqHz37EahGJHRDnhYM7wS+HoJZMqhL6aoS5Z++zONI+Goy3T+OAzYfPLDUjQeK3IKDIFg+xzxeFbLRPvKWybKyny34f9Zm1mPq05+OhGmD3XMa3VNwHbaklArGCOazrVTPNVah0GEm1b+5r6Y0Zi2ZQ6+EQbnwQ0G6tL/Zpa6puSOqB79Tc972BGRHSwY71HBTdc4ap3bJaHvoUw2fuiST9QvRWrfp+GroaGObRA3Gj43MDw2fQzG96/1abpfvh2crM2KqC9YHAHB8P14G/o0asRhBDFRtyxni/c5PemlgppApGveywndUr7f6a3QP9Aomi363dUcsT5i1sZZfUZscchFxpsJzVQnlINpp+RMd1ZgxGbPQ7i/Co8h6e9j80U8KZz6OgWrvde7wHSEULhh/gci4dw8/tkDjkyUlh+iGjRjgwoHW+Gd2JcBa+sO7w4hwKJYYdJQodM/0uDs3fEg76+goU7a33GfpEGQppBz8WXnTHwo7utUb7n8vrJyUFsFRQC4WcUdXVoy2oChczE2h9f0iJ/D/jvJX9W3El2asu3s/ig2PQHRLzoNtHq/4CEULnvDcHUf1QWdpvhtTx4Q9rm3EZ49/QlLtF/GVpGmwdn5TULK36Ztxi7Bzy5PHvUTABkjWo+mHDrloi4uyFFbEg6FUvB08WzbUy0pQo0XW+l/2nVCZsoQiIPuBmI/qsscZiG4xZYtxRy02YsM5pp6131lkbPPXURs89NwaVAoGjIBBQdAwYJiaUEw6UGzcYLncoDx68efKCEhGREBNDefPmRMIfRkEJFSAAJlAgVJAgdCoqztRCkYUJ4yFcOJoIETxF0nIRJQohmh6VgQHCKBHpfys5jac7nCF3dZ48fv9h/SErUMBdoVkYitiRVKqCqFaNpEYNRK06TPXquWrQDNeihVKrVhwODgHadHDTqZNAly6BunWT6dFDoVcvf3PM4WuuuXzMM4/YfPPJLbCASJ8+UkOGeBk2gq0IsLs3YhmbH9PLuD249mKefZjvPcyzH/MdIFl80BF+FJhtAgudxkJnsdBTjHiO3SHP7zmKhyQQG5Ay0msHEYLY0qTKML2HInhEJDJyCHcsVPiqppqrYJzn9UDzkGm4AVZGfn0hvKA1lRh8OdXHBPl/pW6MN2e4eYiHjcUXR/CdLhEvQoxoYUIF0FIIBysPy+NK4H/ks+P5+QN14biIeJ/gcoHnxwVDlnz23z8lQN19S0G8RQLO+UvQM3+qcSqvbP5rGaeipkJTJsOTJZOmiS22Q2T+xML6JBgvaOLc0321P+m19DzD3V1tan43dVkG8WfsrDa3Hh7do9kN6J/1iqRs4E12l9WjugP3+ZqoPV5ra1m1k7BkNVVt6zOdV3kBsSepfiT+HK/fodgQBDAzEYKEgqcAKlJhDBRM7LSqdcrvu9K15pmvzoBBDf0lz442WzfjFptwqwPY4Shu8xS3e96/gydkXIVWwIAEZKAAFWiAHzUVhjBy4YJE8BXJmbZ4osdlMRALcRAPCaAD/dQt3LTicwBnYmsv0NGNmI9RcX9moren/+ZzlAADEpCBAlSgAT61iKew8aMIbJHjJ9riiSYVA7EQB/GQADrQT11AqL6nWnrFgactz9sBHTt9TgixLnl/1H0k/eRG8a2jsKkQpp/zCjFm8+OiCJyiXsgYKzGAUR1NoQBcsCuBCwzOH7n6450Vra5bkexsQUARDFzzYaCUR6iJFbicSAEO/WfnJnK4aGAjYGNgE2BTYDNgc2AL4G4UyD1rCV9S2oLWRBzzlmj0+G0sEaxCNhB5g1oMdM3aimXIdDq2ERp8rBA3TtJXoZ+nAe7CrJfrOi/xgASMJp4kD6vgNCyVOZpYwOfxHuFHCg74EHJACHxgi/dJoPLVAcwHjsnRgPuSYLkJknfvhXVFTSOTA91VOW5h0MWrU4Ka9twZCIIIZC5QVDX2DOE/pwETO22FGkCzKci7ifFGMFPBCZzBBdjgChzgAg/4IAAhuIMneIEYFKCEQDCACcyQDBZIgVRIgwywQiZkQTbkQC7kgw0qoQpqAKM/TSAMOsr0zknwsYW+jaZhSyRjELuBY0gASGt4PyXWgQzHEFGsXP3LQAtSQqfZk/hqlopUhWrkuGBq8wMSxUSyZVbOgnfUFS7YS5dTnpXSCcZoxiZAUShx0qn2RqABEUACANqpoRiBQFiRKqdOIYO6oWzAjvLT5xCaBOBPeBk4FtgB/Y9WRWEH8RJu2J3/D4LlOKZ9MQJ3AvLXOgUsBoV4w2Cu0mAh6LnH1rYjKICBIuUJiINGmRhakEZHrLHLumTZVLTmm0khwcmuy/WonjSCkTCaeC6xUOwlloil4iixUdznfYuELXGbmYHFqEXZgVezMGC93ZxivtijIe31Z1vAyBCD/8/w73/+92/A/94H39wN8M0J6jSLfXZ4+uTUylQdIDTALr4A5DYAuSnDQDw9zvsXjNpgtQ995ryNdtip31nDdltjkyFjTjruhHUuQBCvlRnKYULE3AoBPKyKCHZY2wzY7obN7otmeP2MmcZE3omsKHgVjbtSNW+pwsH+w9zioq0+dcwq7/vYBz5xyTV3XbbCXqfsMemBK85ZZrmbnrtqrduWWmmfxRZZYj0KFAkNGRWOwZUzF2zu+ASEWLxJ+fAl5+cMmVDBNEJoKdWJFyOWTpwEeolSJbNIkStLthxJZilTrESFUhPKNWs0W5N2VTr4s5vypZee2WXcQYccgEDGjCPAD4C8BWolMN/1AIueC9C3gDoPoJAHD5k1viLZrh2R0TPxAvHhkgQMbRE0tNlnoIHZCrIJk6E+ylzFKaiNIZO/HMo2XFbydCcYQJMxEz0hNzEpIT4UU8xsUDKYEP3CpZmAGmg5a0fD2VwxEEAUg9kCAuJrAEI90YRMEhhwquY7Ow2ikoFtkv3c8XrozIbULUJmGMBKkexuMFvOIcMLUOEirRyyC0yjQXQdjPEWoiIRaD9vQSAWRFcKWWk663J0a4etE1g2T/rDwJfw55V6IGp0B9ucEkLwdWVGyqKDupNZwrfkjdvRP9pOucPQHIYM6knj14ONqiCpqpF2wSOj5ZQxbdJ0q/8hZe+GGlIZJTQrTV7Y39wkcH7s/tzoL/bbuj/GSqr4YxKTho4OUXI56QHk1ed8Vm23zXCkZtPMUQr0V0V79NSmipf5aA89VC8NqPOORt/GT9dPH/qj3Z6TUxZjMV3z1gKceK+paiYQH6ptvQ8v9xa8CMYS+J8TeyoiTheAsAkdQU/OQoIAGwPcwfie5yDsrgxGIYMoLpJFB1O90QeSuJ7ot+6fOwF9RPasjVzSDkI0RceVIDPV+0Zlv2MQz6+k9Mnk6lNEsUSnbvwW0ecaEPbnKeCvGbzolGyI63N1+Ci+vYBf8PAdTSfc5riUOKRAxx+29btmIF891BTsQMbl0AwXdhB21uxoxHdS2/MB7PAoYWegi1QGfSG1OsXkW75QTL/UmqG5dGOHab2HbBNfDWikonOZ/N7Ztm5wbwW88vYRN7pDnVllE2OADBl+WUKKSA/Ruh700dc8LFnN+73iAlxvwVVvtHArPm3YWGHuiYK1VhQwqxa2ntF8YtER50lvgMZABN+iGSDI+siidrRh6rfWNAnAHvI0vIK2OnqKA5PjxTFBVgfrS28xkkMgmTKqgGzEe3flZm9w5SY1ElOSeYK9otztd8mmoe2mAfuKwzhXCfIeTPa6OusUELDrJ+bxdFeo9BZSr7xW9xHYrcsg8D4Tmmy+lus4oE2xNssx3tqTHgd5P0v85w0jhgiIkmmAmK6TuUYz7AgU4TlQTVb7Mg9Z330kCaQUcRyMxr7nP+ReIIwB0UNBcDxwB89D3Ej4eUzX/AAiPtXVFANBienLBT8RjBHwv8yJt3yM23JybnYiLd89E9+pld09wbzV81PjManND+dI3LAdtGzCfcO/Yb48vYch0EDjiDkO7ZvMMmCMydnFe96KkJDlQjb5qehlkGsWKragJu0+EdbO3AKsfPrAX8j1du3hvMgPCESkHUkjGXUOGzrjTlOzbm437Z+Xc8F4AZGNBDzd1hsQAm7h4O/Vh3ujtyBcyIZn7CiGwXwqpIdu9XjopoF5vhOdLyjRd9E0jInePIHGqIojSJtD6TvPGP9La/LVMSEB9sfnXkan8OcoVZaCmIzHpIU2rgC1Me6crGMWRjTSW3ciSiLj9UadCAwjv/B8uJYQwN6fZeS4FFskz4QijXaxL8Sx/i4FzkZbXR4M7dUJ6yKePhMonjPFmESFSmZYR/knkA/M+plKvavphDWhlW/ncv1ms2iGi7fj/QDKvPeECaIjC/e6h3LMfLzRd0aATwevSILAHl1ad36wh5FSGZatRiBaJ8Eb8i8C88OqJwraFPMEpYJIpJPyo0lCA3BIseesyc7rKP6SwbVpp+RXM5EOyBAvkpqQDXpoU4aJPfU9D0B2F6JRsc1ReyK9NfvA3GzXZuyVvUcZJ3YIAGZRqRtV0YNDollV4SLwAWP6LR7Q37KNM5Q05+Fe2rB6B6W32DwcVzqgn724vuQz7IEIY7aHnaHzQEKf6+lBklbNmMBDVNVj+oECPFjfqEbqPDz/wJCDq7xvfChQIwurCIabUWyzJhEBGF/dkmgsAWEFfi4CY5XYHa5Nhnv+IX6z1WNgmk1BLNluUsuJRLsRTZn6MEvJRDJDlMuoXNCprHoCldTaUkOu3WZ+smsb0JRJT8D+gsM4QcHrhJSHjLXjeqb+4unG2+KFhYEeWT6vyuhmI0Uq0uCaqi4BIiz/EG2KrVmOad6TsDFJ1i9/AJN/5BUj+qTDrz+/Yo/budfKrXWqsxzp5kDhKRhMnjFf89AIRE1diSyJbjWW2wRuErRhyJDhllEsV8wcZUj8USYF7lZVXWT1QlSaqCfYSf8k3CePoUOqjzegz5WZHaxfgJv9s4KChBU6VGrKkyrIJjs6NAHbahMs0fRUb8ndU2bvsgvbahZm6OBDn7fNiX9q1k3tNvtLctTCqip98UiokcOyFuGLHenOTNCppuCYmqlnxRJVVdEdHWM0V4BGDJECJdGAC7uHHKJofbEC8HCZpSW3H1AsGRoH5aVCZkQ01lhfY30oU0uSoJ0NlTGHLc3vc4Eg5glMNkQQsbLlnygMfUhFvmqHth6T1fBU8/lANOg0C1nAhc/B77Elrb/L6uLwE/JP9lyy67j+Jc0Lz0yvw1bgaLvX+I0g+4q5b4vrVEt0JI7AC8cknRisC3GY2D482IgvRUlMEwoJKeYXLI1+RYkLnbdYhYzi48IeeQ0sdZm3or/34PjI+MTVrEv8SyVoc3oTp9AS6e7E1kCkYl8tmSQG6uaK57iI7BQuaicF0kW3Kyywy9gs05k+zoiTEW5MTkUEQZadp2KYHDHCd9xitzCdciVN25wwf9khfjvVhQkz2Z42hP0eeqxHVld1amSMtqOgzFgOO1Y4veAa+z0xEQNt7qens4yx02a1jxZ3350NOwAuYH38sI+Y7sJBJi3/mChMe+o7ZGMCRvHSz/JEfuZIcjgMw/KlAyZxtoTPSAyWQRTa4yY4p0oRB1KUoduV8c+HLQyoTCyzRWH9WMxdqPsSyewuhbHIprqX8u7OCXkYAm7+mHhAxbwaawPB2qm1T3tH7NgkRYPAwwdw0tkC2LsMC78xsGm4RVv/DOjB/OvHxC3ptz9mD/jvJm9i4kH+fOI14T/OHoJHBL+evZF60WfJZCJhdUjhdFo1n2r5E//paU9ECXwFK72TRZk/a5ILy+4s5ytmx8xpa1ruh5uXhDDdi5R6ylHdhmAidAHRvgEiSwL1Q9B/jacTngGpSA5C4ZGI4qJNPr/jPsSWpx5NOX2uTVPsIiGZ25obg73FxdESO9YCgLyk9XxhxET4KLdYmZdHFXFzpvOJ71qG7qT/gSXsGMThML+3enYTE4YbSdPX3+uwUu/fbjyDPERld92JXTi5EROuDRsT+ZbT/+7V0w2ch3eyzvW0BejuOH66QVhxc7d40m5yrtq5Lg4dqe0o+bju9smitDtwQaojm2AEsRhHNDxBsR8XONwBIp63ZWnuUgV4r8zSF+tCTBD2KUeGPR1n0ZnokEp6119Hb5A8LfwU+/SwdZHgLOnnyz/6qpnlmXBAtQnj/ISIl7hLof/Tm5ARUHAlSgP0fCmDsfUa3CkwduTaH889IY8Vzc8jyc0BKyxI3m3018W8uKiSiFTG76oKD73Hv7tu25cdZHvBRz9YeDvn7M2G4vGfnpBGZfC6ag2GhwdPNZAhqw4JZDP52y1du+4UF5Ev2YY7VMeEfLI5mimO4nnFpYscTXNrMD6cqV/zLOE+H7ZJrI9fPnXRT9599IjTUfMQFeRlevb4MKa+nc7d5yue9KIKjsILsvuvN0fa7/AQ5ZaB4UWBSH77D/pvRq8iuIgKuHx9vXDjE5U65Gl0ymRA3peqPlfzKi/UlUNhxEK+pZNOEJhOhe+Q4cZwYumY2L/ZFDeZHi+wDue8hoig5FhPVkZJxJfgg9DDnPXqDpD5F+rjkjt92veRxskGsL6e89+X4iQV22fisEGhSAvnRM/Okjbpi92J4691xMOGQAXtApv9fbEJocBbknBewBLXkjbSePohoLt+zsv9vdc0fFBEJtMcG2Ov2ctnGJDg2mIvRWtAAtLHrHEzkFXkBPgkAidF1u3SEDE9tEXpI7EBfWFXBmvS0fGJD0dm7gb0Fdk7NI/yWTDpR4f9TvaIqXwa03CTEuZHScjO8tRxxTFxnVltVK3aVyz0V9Liyu12QfdjvcEeYka7QnlufyaaIjEfwe6C0YpF/NCanJvy7hRPwDLBk345Y0b0vtp/BZOGe+0V6NuGqsh9aRIvt0q+8UybYCI/Vexf/nWfo++Oxpi82qYGren56fGiXsmkE0n0vkIfUJrf1w7doGLZ+O69cYbOpTknG/cnnkVPuE7veKZkpPC4icftEzLc2cLHytczkyVwDUMSaWKB0Yh+ITZSyPUMfM6EAoRJr2b8CZJcdEhW10Jv2vQC1Pzj32uZchZI7P9gfNF+FjEj9p6wu2ifk5e6rfGcFDqShOisXjXIJvLtaVBJn6eLZZbyfPxR733mtdyasSuI/nqe74TGH7+Tx0g3zxRYznSB0xuMKrRNUoVpd4Zauy/ESBST1zOv04rMe/KVF2g6d0wKbgPyVqPiwi4ODngWAOW3TZMf3aaNXWrbPJ+BE18QgOMxfvNYhvW8y0pGk/2e4V/QW58rpIrQ3UeRf3hAQ2xC4Jw7u1yTpgvPDx37DPpQqmJo5PFfq7Q2L1met6hAJqtlQY3ddUDAG3R1HaTQBmCzaVXhAiZBPCWAhn821bPt1PphJDsqDgcc5wa6i6V0UT6NUYiTLdnK6pr2qvxDi3a+diETyJ8B548TxrJMt8TyeeUE7vurH1aytLwUTfjVF9feaCYIhjEQq9d69hBc8gbYevJwskOis8QGqVpfulpVgRnhCYl585U5dqDMA+GBRm9pUmTA4cvve+O8M6pQv5CfN0sXIUZj86n1p1BHspVACURoxFF/DDcKEQIlrHDXh3YwJzl6tm9KD3ySZ9/Z1lI+/kn+Aut80V44gAsrenKyrK1psUN2e9RIY0YyklYXnNDmVA5rT3YezCna0tgIYpN2TuOe8TEqDzDXWCJWlpaCYNdm8NTE6b0Urd1uA0zVhTlCYMAn8XdUK6obHZ0HcmZtaWwk44CRx4hWu0NyrUVLQIwnk8Zi2QgwMBJivJJ9dm0d7fVRfqtXfKfgpil5yuzpwBsXozQp0jDzb/buMoLmN5MQKVla5tcuP2rUlQ5ZHVTzDG2Gvd3aZ3UeU2t3msF9+LbDyNu9mSACjYFYw55GHAO9Ovzennkl0YulmY79tuJdLS1FOw/ZOiNqWPm828gBnG1IspZIwjJb0iNXVZeFDlelmsHPyI0+ChsDQ5wJAeEUCt8NiBvFF+ZFsjJfuULeGW8zORHGUpP/99YcYRCCEStn8pvRxr3fUYfdwRf+ydCMVL9LcjdJ7m16t7UizwOcXtkWobRZYks9QvFVISauLWgzalbPM/fr/N1yhFw9+79nRBbd+98EyQLTl10Hssugvj6g8nN2/VYKTvLuD7Mix/7lEPjzmz1yI3TEq5rAidD9vMw02lP2zuTZ54eLx5RnnvhNSH3+GrVRjoLGW0BI8wLIyc0E4gTuo7E6JwRFneudnfBYLW8Ul9j1VaaqSRM/8qLs10U/lUzuDL5e/6+5zy1tVAjOQJyyPJKqjcWdXAqdURQars0rpXfPK6HgSdkEsBFBiGBEXLgIG4g9k4YWj2yE4JH0SLoRRlkWv8JSwG/bKZ8igA0CDY4lPclOQnGJENgIHJ/sPmYr29naUjZuvFtBKZSmdh1OqkqPGLHbiVAiyVTdEAxYvDK5Jj2cKKFEsrmmIThOhb9UU01Ck8/dzd+f1ld7wKeT3UffEPBuBSVQMjDta1vRp6llN+Pg1KSoctdvqCucxPk68Z5vhB1HbGW7WlpKx9/P7z0ssTJYDOf/Z0pMjSmxI9X26JHG9Jztp9YgJ7aO9voqXusVrxT8NKVAmZv/kNrQcyeQEL1O/s9qQF/pzqsPDs3jsv2ydRE5/ELGQQIENXuK18WImU761NhEMBqZZHIIc56HQHALmBTSkU8WZxDAiCH+6L/XYQCx66hDOgDfRRuP6z0iF3N3fr1Gk8tFfbN1EdntVitZG6tiicpjTBcofMC8sqaYkc3OFZb7fqkXLOJ1kWt8FmYHhWWWahdxtgptAXPsCSXRs+T+j2OF3rfHbW5SNTEz6QdE/LoQ0FcWBua66pWypDCFJCspaun/DTiSMS26W6ieP0pUhOezDYHL5vhqpU/lt1UaAmMT7n6tc/gyFpqk08MdcCcjxkRmprEJl6PEtR04k5xd3323mL6MCE2NS4gyRfCYc16cmfMwKFtGKh9o7A7IYv0l6fB0uohrAvLyNMd0kJQQJNKtP9KWpio2GULSC5VknNPpBhsnjq8/3o8p+hQLpJ2jdFX1M6w5MpBt8xdma3ANu6j567A71Sr6aKd2zXI3tx4C4OREUlBNXkRMrC1UVW64ZP4sy9jVlzCrflWCuTPrLBaDcX/kgjMQixHgDGo5GjP0Z9l7pwWaXS2TH35Oiz2L9vybZaYluz0TXCbuL7v5q+v6AnHfu+PYb4y1xCXuehZ8P961/UI09tPXLhVf0+H9nQTu3jlTrR9/q3r7a/vKBydtsNpBI9wrjlSydfO2c3DiLgE0vKIde3edjbEBq9/CbsP3Jy+eeP/8iY62oUYHE5iIfxAscQjlli/5iSFnV9IH2NssEYvIJYCJs2/tSgIYWEcUzXsffWsQs4htv1X3XQobI1giAyUbHWrMYgED7sGJG21DzNcL53br1+vDu9P/HPT/KHpoLidE/Iac0P5dM/oe+kW2mEWkmO3g1nrHO9vJiJ/c5zEUTQJu5dm9+OyVZYoJzgU/0paChwryNp+rn97+v74kj510cfJZnopBdDY3RQbkfyMR55DN3n/8k76eA6dcaMRVAmg4E1OYGun66p3l9Vu3qbf38JIjshkZc+Ge6QkO0BDLEDSXU9Afs70qlU4jLhFA5VZH/MjLH1Yj/2rCCIQGLstc5uHy/8mvsuS/RriJ5ImZybh1vt+2y84Y7fZe6dHdV6Jzk1TZZXk4RXIC0L178vJQ75PeVM2eShyXgxwtDxPU0jz+gv78vbIMuk7Uo5L+4fn+B4kyhT5IJUtIlBe6aAqBwwG174HYEB+jNV6Ec+deo4sMD1RzEb2m1jZsQ/nxRgLBEf40GX2IUX/iIzhCGKHnL2K9yqAp99Q1w87kvP7Kitz+nZZWY7vADtto/FkNyZbkMoO6Jytb3VNs0CFJRcrwcnomOPIbxkyZy0pKMpeOJTVM8VKLlVDSsLK3t6G/BAIqrLLZtlEbykswE8AIz4mLfIVSmDxgILbVm8OPR6wHPkR5ns0GXrDSCm9UL/4eVQ0mn+TIr8nfCuXv5Mrtfp8e/l6pl6gSrttKbATNe0CM5s6x5aHiQW9q+LZ6Ag94fgytDOXX0jz/6vRJt1jG3GlyJeVnLmLsYDTVJpRfl/8plP+/igQbLjWah/NR9bGK2N5IJ5QvzmLVIfw6muvu8Dm+cfjw/3HRhxjv36v/Mj5KnuYBI3gytFYGFRFWzunttJm4pExPtalUp55ry1Z25epixWsnhqCLY3dj4QjODKAuTckP6/JJssMaS+ZARUVm/zoL9OfbRmw026htO18ukC+eiU8kgN5VZBgl/84IdMRWgngjAXTcfylD7SN6Yuv1/L+QmID2hAIClLgOA+9n3rAU02yHd3wtJwe8jDpYfFcIc20zDkT4zEWefGAktoffRIXBdGAaqk9zgYBv6dATC3B/Fj8/v1ptCW9og/2tieH5/Dd42U12ujyCpMMoTgI67kkw+E4UTAfzep6GK7ccw9OIu4c+m21qZaoeCiBOSwpZ95N2hEKQPN1+T0UOfzUfe9cXjBYgU30oHt5/ZA/3Px5C9AgSEgnkz0W8YZTiAiJaLHfTrerC5AEjUmq0HekOfHToYXwR5jYvC/jgRgFnK6nVjAPgzKTg0kwmJFQQwCRI0X5N/MNhETGZHA3NuzSOpCuulJ0IO4WvNn6TXzmmbqx9Z/R1TU7hAQtxxOJgSmYMweI+gcIqC4Y3JWOU47EWApyB9w93JVnPGnABYofY5fKV6+6sfBOyDYqYv/oYUwG/ftvlpTGxKQS4AJeRmvMTbxJYXGldqCjO1LQlmzUOI92yZui1gh3m5OA2Pf2DlEK9uicnV93LP0rHxhTog3tzc4J7CvTQMS+WOzfW157epyjNDCl8TV5QJXiz+u4LF7DhXG9IbBPUjFlyBu3lOQObLY0p4qcnWB+x9v8iii6MC+0BW76md1aCJq5gAGw96hoq7w5Hdkf2t7v8H3nwuPTjQ98rdZL/rueX5xFU737xrs6FePdf0mE7awlccWcHVhEqrMU9/4LX+WWZdmWwxUuoyc8NrCI54+D21ufdQmUAQYlLiFSBxkC3jdoQfpyZQIg1GT0q/hMXxVEieTkfJU/xXgi5DOCHqSprpVKdwlJq8nIDK0nONOBQQv5cFRBA58YlRIaB3uDUbRuyIfx0Cw50vG0C5/UOfIdF/BXMAfR1tsf4cclE7qT/8mBOZfp8RWGmui3ZrHYYYSNdjzjMyZ5CsTRLVJ4+qCcnN6jXikRF5epVvbk5qp5yS+q4b88lkpyS3DI9jHuaOHZSrqdC7xGUkqlpcVkhSJX9maNNC02RwK8a/dOcH6SrfDyM56hXDd9FaH6iRj35243ICbc41VcOhoa9VN5msHBgzeg2LOxx82NyGrlypvhZCxIaQthW2dDpMg9Ha7hhOEKYb18CJQdoRZjh50rO4va9DkYPHvRHjHo/24XxrWJLWVtgip8sKrNaYVImM5Om2vh/fkALkKakBIRFrfN1V7QPFQgCcrMyggxpPq9pSAMb2nJyV+XWY3Kj3OBbT8cJZAdWFSKow10/Ci/32060koen4oW4NYRgx54rcXp96ELZbnYtDt/l9xTl1KRm5JVD3hL9/IZFc7pXDfU2LEBDUXSDK7Dg0+LA4tqJC6QyiY1eREzYdypBx/ArPfDxPu2nWPtXPyV/9z1n6u0F4qjkwGE2Fb9yEL9wpiv2Tr/HASpiaZzmfBpkmZuX2SP+fNDiMuvyUTh8WoALm75HaBdWBn33xbE1B3e9g5H5ZFx9Czagwrl1LjTiFAFUvEcDqZsPbhIADTE/QXMeg8f5i/L29eXVCs73sYGO+IJgeNz438m34xeZKUit9j30/E8eDCKcADp2S0sgAXQurTv2oPeqxyAL7oVie6EfiJndf7yfiu4otz+JLuSdNC5hPcquMjmPsjzNlueFr8Y541ZXYCA+zvX76b4V3Yk+eHwKqJ01c3Tv6fFJBEIH3n/knXeAi7rQtwFFJdDMKjpEM8uj5Wtdx92wqOqPZT+MKj79mPss0Vud8IQzpwYLQANoxDaH6aJrIw6mSdvcAv14c7N+3BI22zxF0DffPy5+fPt2DcfFwn/XQCnhxmVxB4jST6Y3BBNC9x+9Me4Mzw2Hku9UY+stojwXRUqHWmdLCPYvMmZlJKdGf3nT64IFIaKeTxFzCyrz6pIa/GvVSUmZ93WYqcgG/y0JqmUR5hD5v+apT0VGzhO/5LDYsPJiQ5dkMfKH4GyjODtOVRAeE27O99YI7lgV6jS9y4z55vOReYiVkA8x62VgEA3sJybXD1ztT6vs9WgZJoTtCuLeNq4Tl0644wSPxYMTEVyOR3OW6zJWabS6XIUmm+oadXM92ikfCPosLKt3UqjKokpLSppLT/NcYs1GOeLoPQT8+vAij5acqNmuKzIz2C2PFf4v2JlB4a4G/ep1z/+r9fouhZHs8kyaHZcQ2eBIyENyYY5RNwC1ZeHjTV374sB5huj39ArWbb0hzQosDipWZP+7uFGQ7VUsKvZI39/lN4VAOi0mItcelBBrl0enhAWq9VbpN99+LWfqCLXTjh0PFV4jg/9vz5DrNFJjSIJh1hxVtqrQNUkhNyKyh69mqX3L7sVlmyBRb11dPvi7lzC8vE//i16+zMcCS/zCi9xbcqKaXJdZs1wcD5X+z9lWFdnVqF+99tl0jeqLFLrF5Tff7BgwRtU7YrNhETKyeXtp+HhT9944CK99crkAfgihMJnerFbK66GJnGNkBlvM9WJKWAwKGGK8KzrSufIgs/sHfr6B+qVFzcLUaYrvRjnlgT450uJr8fUb82avDIdtVxNSggO8pKyqvkVD8pBQfY7YjqLkXzPc/1JI3oIHuW+dVNW9EJnGKO6z1AYOnLyyJ6Wu9InuZNMMYSO3koGEccmCYQWkdoCyj8Y5fpqm+UY4JBxKrB5pogMJ+RkyGZ+B3ZWIDH9lSkiIMjVDHhEOAm/XU3zfMK2/Il2v598n/sJs14SAwPhs8Hl4yz99a87cmSnHpbiEuZWH5el1lz/JkD2Wvcpnbd15k2GboE0wbdfsTjbWK951q3x+tjcZMSAoGDCyGCJv1V58V3sZJu+6kSdYIc83WTM3P9c4TVC4E06a3+ZEgqL/WQgT4tqczn+ykUyzbH5qVNgcgWG391TDEtxrzEsU6qLnpJQvgySHXPSb2HpYfsXrgCdKeXlt8vLcRH6okhzI6oL7JzW9EPpq8ptf71+o938ve4GmQcSgka+hjdLGM5N6Wo1dndjYNitLLCaWTyY9nR36ZUf8pFRYTaIl+jFCdcEh2tQ0Yo+T1/60Y78XrT7wkiW/0iXy/qtefo0ccmy4Tt0BqcTukjaKXhy52JP1THSrIOGLmAc/nqRs8Glgum7lr9JSLz6+ToGIk6WmnKsOtNwi115+BzFvFG9gcXbqfmayJEpdVhuVy3ucR8kIjqFbBvMnPmkYIRJDpKDfzZHzciuiFKVaX4Z5Y3H0xDHizi7wfJJb88WVIQphJY+lWi6cJc5uTElbwTBjWkVpeVQuT07aDXppCD1xpGHvezWDdEtMMCXD9Bi67v5H1PjdqPcjEJDfDUCI+j+o5kyGlfffmup9t4IdaZDuN3ScsSW5NeUmt0tXmFP9llrqmhPNdPC8n2+mNyWm1LnmVPMwxdI+OzfJzXYmSdLnF9KA2P22muohVhwqhtg3oW9AZgxoaQ1oBZnPjWtLiy8WnW2nX3pshnsbu77UXny25OJS+jXIRLWBi+mHBx9GgOTVcQGeFaAzStoDuvepbU9P1AFpTh+R66sTciLryOWfvdYDYhWxsLs2IrsMBuNTu3NyldiZVh5l586spHwbbeDJiwq6Z8+29WYjsWk+gVl44keDfdqLDuh8O9YovERXjglPK8ZWNLojunGlOx7zvoZXzCsKCSkiksQt4hZrQt7SefN8jEmmXDcO1B5JNJlyOJy1gL/NvXCdpabeb6WQ8BwoPRmUJcfK+xu7zC3eB8LiIcrcvODYY1//7uWl2yCO4qDtQsPTbYr/e0OV3Ucy9CyCjOL08MX2ipXhWcoCerLgjXIxEbPf+ZB7SHZgVI5Xh9ns1RmdkxcYmVWcwbYSMJiYIsxnyDOXh9vLIxYXjVW/rnZKjJvUQer5gAMsq1MKNv6x3mXT7/hfN40EIVeWeq7CKsDA6YooLotMJulIsyQWWTcBc/8OdoRYGAuxPFK2y2w/nenxvDxWzotiTmbsXubRLaqNtyousnjNtGJ6yzXFtXT/7YrtMOuBdpVQ1/qr+2A1i60mnzgdfd9Tf9vHvdHEtI4SIMtcrV199bDrftdHgF3ds0t0D4lgG+/UviC7FbfqVJikxDmOseD4rbYjOWqJkiBbTWiJO5HaO1pw1Qeyv3R373oIY/XnFTydNCcWE1lEVnWR1WwsZeQyrNUFJpGHMhU3EAZ2ivsdpQXX40bX1NDjGcXrto2cxyzkc3N9fnZVZZ5z3veOWWkyFeNZeFZNkdWcWMrMZVirCgy2DxR6BaRoT91y8OCoBpoimGt9843+N2DbpDzV6T+qzzAeKEgrC9LE6UKi8mozk3QZKaLi/JRkDU63V6ENPJ/Vn+3Af1pVUh5RExMk0xuVeZx5zW4u1QEFqYkOqTWwnFngZQ71Twn1P/XTrAy1pCs/+7yLiyz1RYZAGZYeEJLEy8Wyf9v3LceJ+IFg8W5A69Em1to60zZyKanAvHPhnA8TnhNLw7VV8k/JY1pHc+IYZRa1ILC/vMDMuDaX3R5f0eCTVs4rh4xnz9xD3h2Wzz8E83ZrqczEpWfUxuRCfWDLbxa1vw063A2ilOautWlHRMxbZ06d8aqMTHRCKMC9RaEy/vQLWmO51O6TDPaT2hYt2PdrS4xoUdg3mbI40m6PXJySUghIL5SiF7ME6h3BeXnBDr2eCRMupKeTLiig1/y/Uq0zQqM2rjI+gY/UbK1JWezmC82UiMz4OP8p72xtZJlsWpFUlEazQu8G/xX+/isFjW27cRHnGgcOnDhAf6rS7dp3Z/5qKStt2+LaUzvnq9HUCFtASKaWhtNqU4Yfpp9Tp4s8pI+2BC9/dQC8vaD3lCjohUj0IkgkryfEfmcUUPQZPegEYNDZ0K5uj24sgE4HFLoxu8/ZyelcGTWJfciBOgsCmn0jSChQJ9g6fzcK13oW+JAiNUrJX0kQdvWDBNds24t7iDTOlhcbKB35pOGp3qzdhA/rHM2JZvS80fV8/8s3SGJLz9LAS2767FKD7mTkXOj1b7Bkl2uaFxTTcgRpEen7vcwFEttQITnDPUObdWBzpO6vW9B38krolQ5wPu48wfLBMC8xicbGDS3XuRhgaA9QQ6kHqIDB5umYcBaJMCxCbcDZmyi++YOwm46dzAU3EQZktCdolQDITHQS5uKMnsQ+cHmP53G9bMRVl7PgeKboerhzm28+7xOqtwuQYYs9RePdMBI5n4QASI5mjG+Un/Ppt6/q4No0w7PKcOTdpnsmicmdCm5rKiqdLkull70SDPR9L+Xy3zcCB9SjD6yzBnHn2DRmEe52aga3ffM+D5IB5n+aPxy/Ib5m40Y67NorkAiE3gKBt1AguaO6QL5XGMJdoUJhqGC644PzdDU1yT1Rcm/g3WFDVQBsnWHr2MC+XxH0ta/0qSroqa/v06/cbrsLb7vxPhO6fwY9m+lFpn/Z41c+P+bR3TknmB6Z87f3+asX3d3rarbChcKKFsqGuvL1BVevfsv+oZDiklFE9TOzQllUyikK1SnECdBlAAFA9SUsAbYGX6nStRSPUgzU/TjR6p6q4OCXGXZBt/Q8hL6Zd7JT/MsaNjAnUpDiJMkVJ8lk8LDSdwpPOqTwpL1C7NzzEkbBLiRa1ZcwBe5Vj2APpFQ9hu1g87yE/dAgq6u+hO+BXfUIjoCh6jG8B1bPFFwGjhlpI39gRI9qW+kR5X4kfep+7P2TeyrumPsF62v8UjkjG/HD9D8MszspSTFLLMUs4YpZksqZ8S9vHgWGldYqmdKwkikdMgp9SnazaELw/pmjRpGl1KIUQb2GIIjBihmmFLnaZ0Cu9dSiGIDZ4AhvnzmiNEjVSgOU+5Q1Nb9htqHlfqMN4Ur5CdKWogBSWJhu6lmG7P/vRlIGqXDh1+tCKYDlaNl2azDUb5VM68ylKEDBeCk7zgVA2IhKwwzleLDk3d1HXPhfIRED6JE57ColMDMsBqYxyswPvoibSXHrQb4t35HvyvfEfW+yNf5kNBB4QEgUKPE5nJdfgE2u+9VB68642J24I4MBkVOQ8LSA/Od3YPwA6tfey9QV6lq1Wd032WKBI7Ae1zUKUIfs8YG6Vm2W9oVzlak8h3pYIKf29xq/t6EXC0aFsY+oW9RuPEBawe296lq1ue++IYH6GqGhoeLx1qtqla4a1PhHF5GMgFpaVY8AatHWq2qVLhlCOQmI7ci2ofEWnn2bMfOar4n+buN/9a5FfFDxfetVtcpQjS6RwKSeqiru4IeyGlHVKl0YJkl/mH2kGB18x3Tz6zZJKa9b4AEztWXjrYlRKqvX8qtqv4slIQ6KFCWRYszNeqtIyjdrWktRkqzvCIqxwH1rXa9X2d5rFe6LlHWFl6MmwxALdiwfdqba7ctki/xYumvaR2wWXOgs4Zusr73b9lmONcz8c3hdW1XO1omMdYWujeVqiyFAgdXOGYhUTjF/Uwx7BXj3kPMR8Pm6GtLM1P8Hp9L6DgQFChDwaSihyZoBktKEnX+xv88bmro5VFGybwyzximaAYHBghiKZ1TdKCfUxhiV7DWLAVjJlCxErj8yULf+8QG6nBc8/2bBRoN0TEKmqFGBtZyy26jrx871/rPdjNVhpHTG+mqofX3w9XCYdWZIAV+XH9WSoUHJto8fq4hvHSQJFv7E+/mHkgAPHqFfylMGuXIOYtcYb5M7Xs/8b+3kU34kXTr+bDq4BS8cDj78ZBZZkiqasmZ66mr+hUHghEJvdeUj6hz3I5o3vu3q8br6h1dzx/Ngp6V8akhQVs7maGCFWGoDaikIqxP9yptLzSLtRzWodDidwLdekzSbR0ggyWrlRTg75o1/sw4/S/jlADwtIkyR+Z6idpKFCVHQWfE4Wfxx5pjcQssr0jSQukrsezK75DcgF8llj0d26vbIs0/haq8WA5MQA/6LPBoTrYG29qcUOUOy0h98ICuOzl+gduRZnjQVRFGXhjpJdHHvJtMEeU5O0M9Ly6Y23SKgvsHJnrBl3HuKTxCoJONeqxh/4BeHxmoSxQJ5vkv251MC1+EpnM1LWAC1/EcPsbANzka6QMYBHMABHMAB0rIOFdh4tekAHlk1VgJvpu8+BPhBE2ctmBvqcWsoMIP5MMgEB/CIq2oHBMOpHVA0H+2ACbBiBxIuxw5kQjZOGan67VnCMUIIejGBCJK7Uvmq1KlRq12Qn5ot2kRREeu2c6hzvL3yICWdN9o518yhhkoGk1QGdZr0qtIokF6zRpXyVHGgSzVrIqYRRN2xNcrEGabuaOkydBSJot36pc3ADX5tix6OCaH+hFpExXIcVNn9lmTl0KxeFTs2rtMxA0TzSB+8mHxm8JorNSZ3qBDEjvFnU0lnlCybgT9znkRZVI1Ofyj+BsdDNK64H4ClTAaFKyocZnfEKD9SlWRek6ty1TXX+VNQCnDDTbfc/lymEx6smsYdd9W4b5Wjjgnxs9BPbIo+8Dmf91/QihItxo9iGdVp0Khek9l2SGTSLMkPzFo4tGn9NKRvlOpL7Tp16fiMpysyU7csPeaYq9dO87wv27QcufKslM9mvj4LLVCg0CxFfnJCMdfPmdI+o+lfFnceTnnjD2+DISSEDFttwxRvOU9ODiLZhcLFBRLjyAhe2PRKlImTgI7hQx9wDgX2O+CMz1zykY994lMXYZY4jRoqLLVeuQli3kR2+8WvaFjWwPko9cqAxVbot8wgnSGPTfnKsCcMHvnaw9AQHCEQOsJAmAgLcUKc4xJ2XMOZRneEo6qzCgK1o6lOrdZrpapRQmI6I+nHgX1GvNze0V71t4tZWnuIOhzmaCLmqjVqJKvrmtNeQ/H/yMysYpS6oA9h02pL1aE+zDBYT4e31zVW9rXuBDKz9BhpCAAAAA==";var _2=!1;function z2(){if(_2)return;_2=!0;let s=Uint8Array.from(atob(x2),e=>e.charCodeAt(0));document.fonts.add(new FontFace("Werewolf Cinzel",s,{weight:"700"}))}var k2=.15,n3=s=>c`<span class="gauge" aria-hidden="true"><span .style=${`width:${Math.round(100*s)}%`}></span></span>`;function S2(s,e,t){let{words:r,url:a}=s,{rows:o,least:n,by_rating:i}=e,l=f=>i?f.rating:f.wins,d=Math.max(1,...o.map(l)),p=Math.min(...o.map(l)),h=f=>i?k2+(1-k2)*(f.rating-p)/(d-p||1):f.wins/d,g=f=>{var A;return c`<b class="place">${(A=f.place)!=null?A:"\u2013"}</b>${x(f.portrait,a)}
      <span class="person"><bdi>${f.name}</bdi>${n3(h(f))}</span>
      <span class="figures">
        ${i?c`<b title=${r.text("screen.records.rating")}>${f.rating}</b>`:""}
        <small>${r.text("screen.wins_of",{wins:f.wins,games:f.games})}</small>
      </span>`},u=f=>t?c`<button class="entry" @click=${()=>t(f)}>${g(f)}</button>`:c`<div class="entry">${g(f)}</div>`;return c`<ol class="board">
      ${o.map(f=>c`<li class=${f.place?"":"unplaced"}>${u(f)}</li>`)}
    </ol>
    ${o.some(({place:f})=>!f)?c`<p class="soft footnote">${r.text("screen.records.least",{count:n})}</p>`:""}`}var o3=5;function A2({words:s,url:e},{title:t,rows:r}){let a=(o,n)=>c`<li class="step-${o.place}" .style=${`order:${n%2?-n:n}`}>
      ${o.place===1?w("won"):""}${x(o.portrait,e)}<bdi>${o.name}</bdi>
      <span class="block"><b>${o.place}</b><small>${o.rating}</small></span>
    </li>`;return c`<h2>${s.text("screen.records.podium",{name:t})}</h2>
    <ol class="podium">${r.slice(0,o3).map(a)}</ol>`}var M2=v`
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
`;var E2=v`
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
`;function q2({table:s,words:{text:e},url:t},r){let a=({name:o,wins:n,games:i})=>{let l=s.seats.find(d=>d.name===o);return c`<li>
      ${l?x(l.portrait,t):""}<bdi>${o}</bdi><span class="wins">${e("screen.wins_of",{wins:n,games:i})}</span>
    </li>`};return c`<div class="score box"><h2>${e("screen.score")}</h2><ol>${r.map(a)}</ol></div>`}var T2=v`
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
`;var[C2,i3]=["\u2068","\u2069"],l3=/[^\p{Script=Latin}\p{Script=Common}\p{Script=Inherited}]/u,J=s=>l3.test(s)&&!s.includes(C2)?`${C2}${s}${i3}`:s;var D=(s,e)=>{var t,r;return(r=(t=s.seats[(e!=null?e:0)-1])==null?void 0:t.name)!=null?r:""};var L2=({scene:s})=>s==="replay"||s==="cards";var H1=s=>!["idle","lobby","over"].includes(s.phase),R2=(s,...e)=>s.open&&e.includes(s.needs.asks);var H2=s=>[...new Set(s)].map(e=>[e,s.filter(t=>t===e).length]);function O(s,{text:e}){return s.outcome?e(`terms.outcome.${s.outcome}`):e(`screen.phase.${s.scene}`,{count:s.round})}function O2({needs:s,nearly_over:e},{text:t}){return s.asks==="nothing"?t("screen.wave.read"):t(e?"screen.wave.hurry":"screen.wave.choose")}var O1=(s,e,{text:t})=>e.seat?D(s,e.seat):t(`terms.verb.${e.verb}`);function P2(s,e,{text:t}){var o;let r=e.targets[0]?D(s,e.targets[0]):t(`terms.verb.${e.verb}`),a=e1(s)?(o=s.result)==null?void 0:o.counted_twice:s.sheriff;return`\u2192 ${J(r)}${a===e.seat?"\xA0\xD72":""}`}var e1=({phase:s,scene:e,result:t})=>s==="verdict"||e==="election"&&(t==null?void 0:t.scene)===e,V2=(s,{seat:e})=>{var t,r;return(r=e1(s)?(t=s.result)==null?void 0:t.ballots:s.ballots)==null?void 0:r.find(a=>a.seat===e)};function N2(s,e,t){var i;let{text:r}=t,a=Object.entries((i=s.accusation)!=null?i:{}).find(([,l])=>l===e.seat),o=e.role?t.role(e.role):e.side&&r(`terms.side.${e.side}`);return[s.speaker===e.seat&&s.open&&s.needs.talk==="speech"&&r("screen.speaking"),s.sheriff===e.seat&&!s.outcome&&r("screen.sheriff"),e.alive&&!e.leaving&&s.tied.includes(e.seat)&&r("screen.tied"),e.left&&!e.alive?r("screen.left"):!e.alive&&!s.outcome&&r("screen.out"),o,e.claim&&!e.role&&r("screen.claims",{role:t.role(e.claim)}),e.present===!1&&r("screen.absent"),e.alive&&!e.has_ballot&&!s.outcome&&r("screen.no_vote"),e.leaving&&r(s.needs.dark?"screen.leaving":"screen.leaving_now"),e.alive&&s.mark===e.seat&&r("screen.marked"),a&&e.alive&&r(`screen.${a[0]}`)].filter(l=>!!l)}var p1=(s,{text:e})=>e("screen.done_count",{count:s.done,all:s.seats.filter(t=>t.alive).length}),h1=({needs:s},e)=>s.asks==="ready"?e.ready:s.asks==="ballot"&&e.voted,c3=4;function P1(s,e){if(!R2(s,"ready","ballot"))return"";let t=s.needs.asks==="ready",r=s.seats.filter(n=>n.alive&&(t||n.has_ballot)),a=r.filter(n=>!h1(s,n)).map(({name:n})=>n);if(a.length&&a.length<=c3)return e.text("screen.waiting_for",{name:e.join(a)});let o={count:r.length-a.length,all:r.length};return e.text(t?"screen.ready_count":"screen.voted_count",o)}function V1({table:s,words:e,url:t},r){var n;let a=(n=r.role)!=null?n:r.alive?null:"out",o=s.needs.asks==="ready"?"terms.verb.ready":"screen.voted";return c`<span class="face ${r.alive||s.outcome?"":"gone"}">
    ${x(r.portrait,t)}
    ${a?c`<span class="pin card-pin">${w(a)}</span>`:""}
    ${s.sheriff===r.seat&&!s.outcome?c`<span class="pin star">${w("sheriff")}</span>`:""}
    ${h1(s,r)?c`<span class="pin tick" role="img" aria-label=${e.text(o)}>${w("tick")}</span>`:""}
  </span>`}var j2=(s,e)=>["seat",!e.alive&&!s.outcome&&"out",(e.won||s.speaker===e.seat&&!s.dark)&&"lit"].filter(Boolean).join(" ");var B2=[b2,v`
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
  `];var W2=(s,e,t=r=>"")=>c`<ul class="spotlight ${e.length>2?"several":""}">
    ${e.map(r=>c`<li>
        ${V1(s,r)}<bdi .style=${t(r.name)}>${r.name}</bdi>
        ${r.role?c`<span class="soft">${s.words.role(r.role)}</span>`:""}
      </li>`)}
  </ul>`,D2=({url:s},e)=>c`<span class="tombstone">${w("out")}${x(e.portrait,s)}</span>`,F2=14;function I2(s,e=!0){let t=(r,a)=>c`<i .style=${`--turn:${a/F2}turn`}></i>`;return c`<span class="medallion triumph">${w(s)}${Array.from({length:e?F2:0},t)}</span>`}var U2=v`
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
`;var Y2=(s,e,t)=>{let r=new Map;for(let a=e;a<=t;a++)r.set(s[a],a);return r},N1=E1(class extends Q{constructor(s){if(super(s),s.type!==a2.CHILD)throw Error("repeat() can only be used in text expressions")}dt(s,e,t){let r;t===void 0?t=e:e!==void 0&&(r=e);let a=[],o=[],n=0;for(let i of s)a[n]=r?r(i,n):n,o[n]=t(i,n),n++;return{values:o,keys:a}}render(s,e,t){return this.dt(s,e,t).values}update(s,[e,t,r]){var A;let a=i2(s),{values:o,keys:n}=this.dt(e,t,r);if(!Array.isArray(a))return this.ut=n,o;let i=(A=this.ut)!=null?A:this.ut=[],l=[],d,p,h=0,g=a.length-1,u=0,f=o.length-1;for(;h<=g&&u<=f;)if(a[h]===null)h++;else if(a[g]===null)g--;else if(i[h]===n[u])l[u]=H(a[h],o[u]),h++,u++;else if(i[g]===n[f])l[f]=H(a[g],o[f]),g--,f--;else if(i[h]===n[f])l[f]=H(a[h],o[f]),X(s,l[f+1],a[h]),h++,f--;else if(i[g]===n[u])l[u]=H(a[g],o[u]),X(s,a[h],a[g]),g--,u++;else if(d===void 0&&(d=Y2(n,u,f),p=Y2(i,h,g)),d.has(i[h]))if(d.has(i[g])){let b=p.get(n[u]),z=b!==void 0?a[b]:null;if(z===null){let $=X(s,a[h]);H($,o[u]),l[u]=$}else l[u]=H(z,o[u]),X(s,a[h],z),a[b]=null;u++}else T1(a[g]),g--;else T1(a[h]),h++;for(;u<=f;){let b=X(s,l[f+1]);H(b,o[u]),l[u++]=b}for(;h<=g;){let b=a[h++];b!==null&&T1(b)}return this.ut=n,q1(s,l),L}});var ce=(s,e,t)=>e.ballots.filter(({verb:r,targets:a})=>{var o;return r===t.verb&&((o=a[0])!=null?o:null)===t.seat}).map(({seat:r})=>`${D(s,r)}${r===e.counted_twice?"\xA0\xD72":""}`);function me(s,e,{text:t}){let{counted_twice:r,marked:a}=e,o=[];return r&&o.push(t("screen.counts_twice",{name:D(s,r)})),a&&e.tally.some(({seat:n})=>n===a)&&o.push(t("screen.ravens_votes",{name:D(s,a)})),o}function m3(s,e,t){let r=a=>{let o=ce(s,e,a),n=`${O1(s,a,t)}: ${a.votes}`;return o.length?`${n} (${o.join(", ")})`:n};return[...e.tally.map(r),...me(s,e,t)]}var G2=(s,e)=>[...s.days].reverse().map(t=>({title:`${e.text("screen.day",{count:t.round})} \xB7 ${e.text(`screen.phase.${t.scene}`)}`,lines:[t.text,...m3(s,t,e)]}));var d3=2;function K2(s,e,{withVoters:t=!1}={}){let{table:r,words:a,url:o}=s;if(!e.tally.length)return"";let n=Math.max(...e.tally.map(({votes:l})=>l)),i=l=>{var u;let d=r.seats[((u=l.seat)!=null?u:0)-1],p=d&&d.seat===e.marked?d3:0,h=f=>`width:${100*f/(n||1)}%`,g=t?ce(r,e,l):[];return c`<li class=${l.votes===n?"leads":""}>
      ${d?x(d.portrait,o):c`<span></span>`}
      <bdi class="option">${O1(r,l,a)}</bdi>
      <span class="bar"><i .style=${h(l.votes-p)}></i><i class="ravens" .style=${h(p)}></i></span>
      <b>${l.votes}</b>
      ${g.length?c`<small class="voters">${g.join(", ")}</small>`:""}
    </li>`};return c`<div class="tally">
    <ol>${N1(e.tally,({verb:l,seat:d})=>`${l}${d}`,i)}</ol>
    ${me(r,e,a).map(l=>c`<p class="note">${l}</p>`)}
  </div>`}var Q2=v`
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
`;var I=400,p3={idle:"dusk",lobby:"dusk",deal:"dusk",dawn:"dawn"};function X2(s){var e;return s.dark?"night":s.outcome?p2.includes(s.outcome)?"dusk":"dawn":s.needs.dark?"dusk":(e=p3[s.phase])!=null?e:"day"}var u1=[[20,92,84,66],[126,74,116,58],[330,96,66,52],[440,66,46,40],[560,58,26,26],[985,60,26,26],[1085,74,44,38],[1172,96,68,54],[1384,78,104,60],[1476,104,76,64]],t1=s=>Math.abs(Math.sin(s*127.1)*43758.5%1),g1=s=>Array.from({length:s},(e,t)=>t),h3=([s,e,t,r])=>`M${s} ${I}v${-t}h-9l${e/2+9} ${-r}l${e/2+9} ${r}h-9v${t}zM${s+e*.68} ${I-t}v${-r*.85}h11v${r*.85}z`,de=(s,e)=>`M${s} ${e}h5v7h-5zm7 0h5v7h-5zm-7 9h5v7h-5zm7 0h5v7h-5z`,Z2=([s,e,t])=>g1(Math.floor(t/40)).map(r=>I-t+10+r*40).map(r=>de(s+e*.18,r)+de(s+e*.82-12,r)).join(""),u3=(s,e,t)=>g1(3).map(r=>{let a=t*(.3-r*.07);return`M${s-a} ${e-t*r*.26}l${a} ${-t*.5}l${a} ${t*.5}z`}).join(""),J2=g1(64).map(s=>{let e=s*26-20+t1(s)*20,t=Math.abs(e-800)/800;return u3(e,I+2,34+t*t*130+t1(s+99)*34)}).join(""),g3="M222 400V214h-7l33-128 33 128h-7v82l46 32v72zM246 90V62h-9v-5h9v-11h4v11h9v5h-9v28z",f3="M1292 400l14-150 24-22 24 22 14 150z",v3="M-3-4h-16v-92h16zM4-3v-16h92v16zM3 4h16v92h-16zM-4 3v16h-92v-16zM-3-100h6v200h-6zM-100-3h200v6h-200z",pe="M0 400V190q120-70 260 10t330 120 420 0 300-110q120-90 290-60V400z",b3={hills:pe,forest:J2,houses:u1.map(h3).join("")+g3,windows:u1.map(Z2).join("")},w3=g1(70).map(s=>Ke`<circle cx=${t1(s+1)*1600} cy=${t1(s+200)*520} r=${.7+t1(s+400)*1.3} />`),he=c`
  <div class="sky dusk-sky"></div>
  <div class="sky day-sky"></div>
  <div class="sky dawn-sky"></div>
  <div class="sky night-sky"></div>
  <svg class="sky stars" viewBox="0 0 1600 900" preserveAspectRatio="xMidYMin slice">${w3}</svg>
  <div class="sun"></div>
  <div class="moon">
    <svg viewBox="0 0 512 512"><path d=${le("raven")} /></svg>
  </div>
`,y3=s=>{let[e,t]=[800+(s%2?1:-1)*(8+Math.floor(s/2)*14),I-16-t1(s)*10];return`M${e-2} ${I}V${t}h-5v-4h5v-6h4v6h5v4h-5V${I}z`};function ue(s){let e=s.filter(a=>!a.alive).length,t=e/(s.length||1),r=u1.filter((a,o)=>o*3%u1.length>=t*u1.length);return c`<svg class="skyline" viewBox="0 0 1600 400" aria-hidden="true">
    <path class="hills" d=${pe} />
    <path class="forest" d=${J2} />
    <path class="mist" d=${pe} opacity=${t*.45} />
    <g class="houses">
      <path d=${b3.houses+f3} />
      <path d=${v3} transform="translate(1330 250) rotate(${24+e*11}) scale(.9)" />
    </g>
    <path class="graves" d=${g1(Z.gentle?0:e).map(y3).join("")} />
    <path class="windows" d="${r.map(Z2).join("")}M241 262v-20q7-14 14 0v20z${de(1324,310)}" />
  </svg>`}var et=v`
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
`;function tt(s,{text:e}){let t=[],r=(a,o,n)=>(t.push(...n.filter(({what:i})=>i.startsWith("died.")).flatMap(({who:i})=>i)),{title:a,time:o,facts:n,gone:[...t]});return s.rounds.flatMap(({round:a,night:o,day:n})=>[r(e("screen.night",{count:a}),"dusk",o),r(e("screen.day",{count:a}),"day",n)]).filter(({facts:a})=>a.length)}var ge={"award.ghost":"ghost","award.liar":"liar","award.nose":"nose","award.save":"luck","award.voter":"ballot","died.grief":"grief","died.left":"left",ballots:"ballot",bequeathed:"sheriff",card:"single_night",dealt_wolves:"werewolf",shown:"single_night",too_few_votes:"tie",counts_twice:"sheriff",decided:"sheriff",died:"out",elected:"sheriff",guessed:"ghost",heal:"healing",mark_counts:"raven",nobody_died:"dawn",poison:"poison",predicted:"ghost",runoff:"tie",stopped:"luck",suspected:"nose",tie:"tie",tied:"tie",total:"ballot"},st=s=>{var e;return(e=ge[`award.${s}`])!=null?e:"won"},rt=({what:s,who:e},{roles:t})=>{var r,a,o,n,i;return(i=(n=(a=ge[s])!=null?a:ge[(r=s.split(".")[0])!=null?r:""])!=null?n:t[(o=e[0])!=null?o:""])!=null?i:"gavel"};var $3={"ending.wolves":"liar","ending.no_wolves":"dawn","ending.lovers":"cupid","ending.found":"seer","ending.knew":"seer","ending.saved":"luck","ending.caught":"ballot","ending.wronged":"ballot","ending.escaped":"ballot","ending.acquitted":"gavel","ending.betrayed":"liar"};function at(s){if(!s.ending||s.ending.unmasked||s.deck.length)return s;let e=t=>({...t,won:null,role:null,side:null});return{...s,seats:s.seats.map(e)}}function nt({ending:s,seats:e}){var a;if(!(s!=null&&s.what))return null;let[t,r=""]=s.what.split(".");return{picture:t==="award"?st(r):(a=$3[s.what])!=null?a:"won",seats:s.seats.flatMap(o=>{var n;return(n=e[o-1])!=null?n:[]})}}var j1=class s{constructor(e,t){this.language=e;this.catalogue=t;this.ruleset="";this.text=(e,t={})=>{var o,n,i;let{entries:r}=this.catalogue,a=(n=(o=r[`${e}@${this.ruleset}`])!=null?o:r[e])!=null?n:e;return typeof a!="string"&&(a=(i=a[new Intl.PluralRules(this.language).select(Number(t.count))])!=null?i:a.other),a.replace(/\{(\w+)\}/g,(l,d)=>{var p;return J(String((p=t[d])!=null?p:""))})};this.role=e=>{var t;return(t=f2(e))!=null?t:this.text(`terms.role.${e}`)};this.about=e=>{var t,r;return(r=(t=L1(e))==null?void 0:t.text)!=null?r:this.text(`terms.about.${e}`)};this.cards=(e,t)=>`${t>1?`${t} \xD7 `:""}${this.role(e)}`;this.join=e=>{var a;let t=J((a=e[e.length-1])!=null?a:""),r=e.slice(0,-1).map(J).join(", ");return r?this.text("terms.list",{most:r,last:t}):t}}in(e){return Object.assign(new s(this.language,this.catalogue),{ruleset:e})}};var x3=2e3,B1=class{constructor(e,t,r=""){this.link=e;this.events=t;this.catalogues=r;this.connected=!1;this.current=!1;this.deadline=null;this.wanted=""}open(){this.link.open({opened:()=>{var e,t;this.connected=!0,(t=(e=this.events).opened)==null||t.call(e),this.events.changed()},lost:()=>{var e,t;this.connected=this.current=!1,(t=(e=this.events).lost)==null||t.call(e),this.events.changed()},received:e=>this.receive(e)})}close(){this.link.close(),this.connected=this.current=!1,this.wanted=""}send(e){this.link.send(e)}async speak(e){var a,o;let t=[this.catalogues,Z.gentle?"gentle":""].filter(Boolean).join("&"),r=`/ww/words/${e}.json${t&&`?${t}`}`;if(r!==this.wanted)for(this.wanted=r;this.wanted===r;)try{let n=await fetch(this.link.url(r)),i=new j1(e,await n.json());return this.wanted!==r?void 0:(this.words=i,i.ruleset=(o=(a=this.view)==null?void 0:a.table.ruleset)!=null?o:"",this.events.changed())}catch{await new Promise(n=>setTimeout(n,x3))}}receive(e){var t,r,a;if(e.type!=="pong"){if(e.type==="view"){let o=e.table.seconds_left;e.table.result=(t=e.table.telling)!=null?t:e.table.result,e.table=at(e.table),Z.gentle=!!e.gentle,this.view=e,this.current=!0,g2(e.table.own_cards),this.deadline=o===null?null:performance.now()+o*1e3,this.words&&(this.words.ruleset=e.table.ruleset),this.speak(e.language)}(a=(r=this.events).received)==null||a.call(r,e),this.events.changed()}}};function ot(s,e){if(matchMedia("(prefers-reduced-motion: reduce)").matches)return;let t=s.querySelectorAll(".seat");e.forEach(({seat:r,targets:[a=0]},o)=>{let[n,i]=[t[r-1],t[a-1]];if(!n||!i)return;let[l,d]=[i.offsetLeft-n.offsetLeft,i.offsetTop-n.offsetTop],p=Math.min(0,d)-1.5*n.offsetHeight,h=n.appendChild(Object.assign(document.createElement("i"),{className:"paper"})),g=[{opacity:1,transform:"none"},{opacity:1,transform:`translate(${l/2}px,${p}px) rotate(180deg) scale(1.5)`},{opacity:1,transform:`translate(${l}px,${d}px) rotate(360deg)`}],u=h.animate(g,{duration:900,delay:o*120,easing:"ease-in-out"});u.onfinish=()=>h.remove()})}var fe=60,_3=11,z3=5,it=1.15,k3=2;function S3({table:s,words:e,url:t}){let r=Math.min(_3,fe/s.deck.length),a=({role:o,cards:n,claimed_by:i,disputed:l})=>{let d=e.role(o),p=s.seats.filter(({seat:h})=>i.includes(h));return c`<li class=${l?"disputed":""} .style=${`width:${r-.3}em`}>
      <span class="pile">${R1(o)}${n>1?c`<span class="badge">${n}</span>`:""}</span>
      <b .style=${C1(d,r-.8)}>${d}</b>
      <span class="claimants" role="img" aria-label=${e.join(p.map(h=>h.name))||e.text("screen.unclaimed")}>
        ${p.map(h=>x(h.portrait,t))}
      </span>
    </li>`};return c`<ol class="deck" aria-label=${e.text("screen.deck")}>${s.deck.map(a)}</ol>`}function lt(s){let{table:e,words:t,deadline:r}=s,a=e.needs.asks==="ballot",o=e.deck.filter(({disputed:l})=>l).map(({role:l})=>t.role(l)),n=o.length?`${t.text("screen.too_many_claims")}: ${t.join(o)}`:"",i=e.statements.slice(-k3).map(({text:l})=>l);return c`<div class="beside">
      <h1>${t.text(a?"terms.ask.vote":"screen.talk")}</h1><div class="clock small">${q(r)}</div>
    </div>
    ${S3(s)}
    <div class="panel latest">
      <p class=${n?"warning":""}>${n||t.text("screen.deck")}</p>
      ${i.map(l=>c`<p .style=${k(l,fe-4,1.2)}>${l}</p>`)}
      <p class="soft">${a?P1(e,t):p1(e,t)}</p>
    </div>`}var ve=s=>c`<div class="panel felt">${y2(s,fe/it,z3)}</div>`,ct=v`
  .deck {
    --card: 3.6em;
    --face: 1.7em;
    display: flex;
    margin: 0.4em 0;
  }
  .deck li {
    display: flex;
    flex-direction: column;
    align-items: center;
    margin: 0 0.15em;
    padding: 0.5em 0.1em 0.2em;
    border: 0.12em solid transparent;
    border-radius: 0.8em;
    background: var(--veil);
  }
  .deck li.disputed {
    border-color: var(--danger);
  }
  .pile {
    position: relative;
    margin-bottom: 0.2em;
  }
  .claimants {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    min-height: var(--face);
  }
  .claimants .portrait {
    margin: 0 -0.1em;
    animation: land var(--slow) var(--ease);
  }
  .latest {
    width: 60em;
    padding: 0.2em 1em;
  }
  .latest .warning {
    color: var(--danger);
    font-weight: 700;
  }
  .felt {
    width: 62em;
    margin-top: 1.6em;
    padding: 1em 1em 0;
  }
  .card-table {
    --card: 3.3em;
    font-size: ${it}em;
  }
  .with-score {
    line-height: 1.1;
    display: flex;
    align-items: center;
    justify-content: center;
  }
  .with-score > div:first-child {
    width: 26em;
  }
  .with-score .score {
    width: 36em;
    padding: 0.4em 0.8em;
    background: var(--back);
  }
  .with-score .news {
    width: auto;
  }
`;var[A3,M3]=[64,17],be={most:5,largest:1.5,taken:4.2},dt={most:6,largest:1.2,taken:3},E3=.75,S=s=>s.phase!=="idle"&&s.seats.length>3*be.most,mt=s=>Math.max(_(s)*.6,...s.split(" ").map(_));function q3({table:s,words:e,url:t},r,a){var p;let o=V2(s,r);if(!o)return"";let n=s.seats[((p=o.targets[0])!=null?p:0)-1],i=P2(s,o,e);if(!n||_(i)*ie<=a)return c`<small class="labels" .style=${W(_(i),a)}>${i}</small>`;let[l,d]=i.split(n.name);return c`<small class="labels ballot" role="img" aria-label=${i}>${l}${x(n.portrait,t)}${d}</small>`}function T3(s,e,t,r){var f,A,b;let{table:a,words:o}=s,{largest:n,taken:i}=S(a)?dt:be,l=t-i,d=!a.speaker&&[(f=a.accusation)==null?void 0:f.accused,...a.tied].includes(e.seat),p=e1(a)?(A=a.result)==null?void 0:A.tally:void 0,h=(b=p==null?void 0:p.find(z=>z.seat===e.seat))==null?void 0:b.votes,g=N2(a,e,o).filter(z=>!(e.role&&z===o.text("screen.out"))).join(" \xB7 "),u=Math.max(1,Math.min(n,l/(_(e.name)+.2)));return c`<li class="${j2(a,e)} row ${r||d?"lit":""} ${h1(a,e)?"answered":""}"
    .style=${`width:${t-.4}em`}>
    ${V1(s,e)}
    <span class="words">
      <bdi class="name" .style=${`font-size:${u}em;${W(mt(e.name),l)}`}>${e.name}</bdi>
      ${q3(s,e,l)}
      ${g?c`<small class="labels" .style=${W(_(g)*E3<=l?_(g):mt(g),l)}>${g}</small>`:""}
    </span>
    ${h?c`<span class="badge">${h}</span>`:""}
    ${e.won?c`<span class="badge" role="img" aria-label=${o.text("screen.won")}>${w("won")}</span>`:""}
    ${!e.alive&&a.outcome?c`<span class="badge grave">${w("out")}</span>`:""}
  </li>`}function pt(s,e=[]){let{table:t}=s,r=t.phase==="idle"?[]:t.seats,{most:a}=S(t)?dt:be,o=Math.ceil(r.length/Math.ceil(r.length/a))||1,n=Math.min(M3,A3/o);return c`<ol class="seats" .style=${`max-width:${o*n+.2}em`}>
    ${r.map(i=>T3(s,i,n,e.includes(i.seat)))}
  </ol>`}var ht=v`
  .seats {
    --face: 2.7em;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    min-height: 4.6em;
    margin: 0 auto;
  }
  .seats .seat {
    min-height: 3.7em;
    margin: 0.2em;
    padding: 0.1em 0.1em 0.1em 0.4em;
    border-width: 0.08em;
    line-height: 1.05;
    animation: arrive var(--slow);
  }
  .seats .seat .words {
    flex: 1;
    margin-left: 0.5em;
  }
  .seat .words > * {
    transform-origin: left;
  }
  .seat .name {
    text-align: left;
  }
  .seat.answered {
    border-color: var(--good);
  }
  .seat.lit .labels {
    color: var(--gold);
  }
  .ballot {
    --face: 1.1em;
    display: flex;
    align-items: center;
  }
  .crowded .seats {
    --face: 1.9em;
  }
  .crowded .seats .seat {
    min-height: 2.6em;
    margin: 0.12em 0.2em;
    padding-left: 0.15em;
  }
  .crowded .seats .seat .words {
    margin-left: 0.15em;
  }
  .crowded .seats .card-pin {
    right: -4%;
  }
  .paper {
    position: absolute;
    z-index: 3;
    top: 30%;
    left: 45%;
    width: 1em;
    height: 1.3em;
    border-radius: 0.1em;
    background: var(--text);
    opacity: 0;
  }
  .badge {
    position: absolute;
    top: -0.45em;
    left: -0.3em;
    display: flex;
    align-items: center;
    justify-content: center;
    width: 1.4em;
    height: 1.4em;
    border-radius: 50%;
    background: var(--button);
    color: var(--on-button);
    font-weight: 700;
  }
  .badge.grave {
    top: auto;
    bottom: -0.2em;
    background: var(--line);
    color: var(--text);
  }
`;var s1=({records:s})=>s?s.boards.length+(s.podium?1:0):0,ut={rows:4,crowded:3,width:17},we={rows:5,crowded:3,width:32},C3=2;function F1(s,e,t){var g;let{view:r,words:a}=s,{boards:o=[],podium:n}=(g=r.records)!=null?g:{},i=[...n?[n]:[],...o][e%s1(r)];if(!i)return"";let l=Math.max(...i.rows.map(({name:u})=>_(u)));if(i===n&&(l+C3)*i.rows.length<=t.width)return c`<div class="panel leaders">${A2(s,i)}</div>`;let d=i===n?a.text("screen.records.podium",{name:i.title}):i.title,p=S(s.table)?t.crowded:t.rows,h=i.rows.slice(0,l>t.width/2?p-1:p);return c`<div class="panel leaders"><h2>${d}</h2>${S2(s,{...i,rows:h})}</div>`}var ft=3,vt=6,gt=4,$e=58,E=s=>c`<div class="sign">${w(s)}</div>`,r1=({deadline:s})=>c`<div class="clock small">${q(s)}</div>`,ye=({table:s},e)=>e.flatMap(t=>{var r;return(r=s.seats[(t!=null?t:0)-1])!=null?r:[]});function W1(s,e){let t=ye(s,e);if(!t.length||t.length>vt)return"";let r=Math.min(S(s.table)?36:54,$e/t.length-2);return W2(s,t,a=>k(a,r,t.length>1?1.8:2.4))}function xe({table:s},e,t=2.1){var a,o;let r=(o=(a=s.result)==null?void 0:a.text)!=null?o:"";return c`<p class="news" .style=${k(r,42*e,t)}>${r}</p>`}function f1({table:s,words:e}){let t=P1(s,e);return c`<p class="waiting" .style=${k(t,$e,1.4)}>${t}</p>`}function D1(s){var o,n;let{table:e,words:t}=s,r=ye(s,(n=(o=e.result)==null?void 0:o.out)!=null?n:[]).map(i=>({name:i.name,picture:D2(s,i),label:i.role?t.role(i.role):t.text("screen.out")}));if(!r.length)return c`${E("quiet_night")}${xe(s,2)}`;for(let{name:i}of ye(s,[e.mark]))r.push({name:i,picture:E("raven"),label:t.text("screen.marked")});let a=Math.min(17,($e-8)/r.length);return c`<ul class="stones">
    ${r.map(({name:i,picture:l,label:d})=>c`<li .style=${`width:${a}em`}>
        ${l}<bdi .style=${k(i,a-1,2.2)}>${i}</bdi>${d}
      </li>`)}
  </ul>`}function bt(s){var r;let{table:e,words:t}=s;return(r=e.result)!=null&&r.text?D1(s):c`<h1 class="title">${O(e,t)}</h1>`}function L3({table:s,words:e,deadline:t},r){let a=r.slice(S(s)?-gt+1:-gt);return c`<ul class="panel said">
      ${N1(a,o=>r.indexOf(o),({text:o})=>c`<li .style=${k(o,52,1.5)}>${o}</li>`)}
    </ul>
    <p class="lead">
      ${s.wait==="floor"?e.text("screen.floor"):c`${q(t)} ${p1(s,e)}`}
    </p>`}function wt(s){let{table:e,words:t,deadline:r}=s,a=e.statements.filter(({round:o})=>o===e.round);return a.length?L3(s,a):e.wait==="floor"?c`<h1>${t.text("screen.floor")}</h1>${E("gavel")}`:c`<h1>${t.text("screen.talk")}</h1>
    ${e.rules.untimed_discussion?"":c`<div class="clock">${q(r)}</div>`}
    <p class="lead">${p1(e,t)}</p>`}function yt(s){let{table:e,words:t,deadline:r}=s,a=W1(s,e.accusation?[e.accusation.accused]:e.tied),o=t.text(e.accusation?"screen.guilty_or_not":"terms.ask.vote");return a?c`${a}<div class="beside"><h1>${o}</h1>${r1(s)}</div>${f1(s)}`:c`<h1>${o}</h1><div class="clock">${q(r)}</div>${f1(s)}`}var $t=s=>c`<h1>${s.words.text("screen.who_is_sheriff")}</h1>
    ${r1(s)}${f1(s)}
    <div class="panel">${xe(s,2.4,1.3)}</div>`;function R3(s){let e=Math.max(...s.map(({votes:r})=>r)),t=s.filter(({seat:r,votes:a})=>r&&a===e);return t.length>vt?s.filter(({seat:r})=>!r):s.filter((r,a)=>a<ft||t.includes(r)||!r.seat)}function _e(s){let{result:e}=s.table;if(!(e!=null&&e.text||e!=null&&e.tally.length))return E("gavel");let t=R3(e.tally),r=c`<div class="panel count ${t.length>ft?"wide":""}">
    ${K2(s,{...e,tally:t})}
  </div>`;return c`${t.length?r:E("gavel")}${xe(s,S(s.table)?1.3:1.8)}`}function xt(s){return s.table.wait!=="shot"?D1(s):c`${E("shot")}<h1>${s.words.text("screen.takes_aim")}</h1>${r1(s)}`}function U(s){var a,o,n;let{table:e,words:t}=s,r=e.wait==="second"?t.text("screen.seconds_it"):O(e,t);return c`${W1(s,[(n=(o=e.speaker)!=null?o:(a=e.accusation)==null?void 0:a.accused)!=null?n:e.sheriff])}
    <div class="beside"><h1>${r}</h1>${r1(s)}</div>`}var _t=1.15,H3=7,O3=5,P3=40,ze=s=>Math.ceil(_(s)/P3);function V3(s,e,t){let r=({title:o,time:n,facts:i,gone:l})=>{let d=i.filter(({what:u})=>!u.startsWith("ballots.")).flatMap(({who:u,whom:f})=>[...u,...f]),p=e.seats.map(u=>({...u,won:null,alive:!l.includes(u.name)})),h=p.filter(({name:u})=>d.includes(u)).map(({seat:u})=>u),g=i.map(u=>({picture:rt(u,s),text:u.text}));return{title:o,lines:g,replay:{time:n,seats:p,named:h}}};return[{title:t.text("screen.awards"),time:"dawn",facts:s.awards,gone:[]},...tt(s,t)].map(r)}var N3=(s,e)=>G2(s,e).map(({title:t,lines:r})=>({title:t,lines:r.map(a=>({picture:"",text:a}))}));function j3(s,e){var r,a;let t=[];for(let o of(r=s.match(/.+?(?:[,.] |$)/g))!=null?r:[]){let n=`${(a=t[t.length-1])!=null?a:""}${o}`;t.length&&ze(n)<=e?t[t.length-1]=n:t.push(o)}return t}function I1({table:s,recap:e},t){var i;let r=s.needs.talk==="free"&&s.days.some(({tally:l})=>l.length),a=S(s)?O3:H3,o=[],n=e?V3(e,s,t):r?N3(s,t):[];for(let{lines:l,...d}of n){let p=a;for(let{picture:h,text:g}of l)for(let u of j3(g,a))p+ze(u)>a&&(o.push({...d,lines:[]}),p=0),(i=o[o.length-1])==null||i.lines.push({picture:h,text:u}),p+=ze(u)}return o}var zt=({lines:s})=>4e3+45*s.map(({text:e})=>e).join("").length;var B3=4,F3=15;function St({table:s,words:e}){let t=H2(s.roles),r=s.phase==="lobby"&&(t.length>F3||S(s)),a=(o,n)=>r?n>1?n:"":e.cards(o,n);return c`<ul class="cards ${s.phase}">
      ${t.map(([o,n])=>c`<li>${w(o)}<span>${a(o,n)}</span></li>`)}
    </ul>
    ${s.rules.mystery_deal&&t.length?c`<p>${e.text("screen.roles_maybe")}</p>`:""}`}function W3(s){let{view:e,words:t}=s,r=s1(e)>0;return c`${r?"":E("game")}
    <h1 class="title">${t.text("terms.game")}</h1>
    <p class="lead">${t.text("screen.idle")}</p>
    ${r?F1(s,s.turn,we):""}`}var At=(s,e)=>F1(s,e,we);function D3(s){var n,i,l,d;let{view:e,table:t,words:r}=s,a=(i=(n=e.join)==null?void 0:n.url.replace(/^http:\/\//,""))!=null?i:"",o=r.text("screen.players",{count:t.seats.length});return c`<div class="lobby">
    <div class="side">
      <h1 class="title">${r.text("terms.game")}</h1>
      ${s1(e)?F1(s,s.turn,ut):c`<p class="lead">${r.text("screen.pitch")}</p>`}
    </div>
    <div class="join">
      <img src=${s.url((d=(l=e.join)==null?void 0:l.qr)!=null?d:"")} alt=${r.text("screen.scan")} />
      <p>${r.text(t.locked?"screen.locked":"screen.scan")}</p>
    </div>
    <div class="side">
      <h2 .style=${k(`${t.village} \xB7 ${o}`,18,1.5)}><bdi>${t.village}</bdi> · ${o}</h2>${St(s)}</div>
    <p class="address" .style=${k(a,58,1.4)}>${a}</p>
  </div>`}var I3=s=>c`<h1>${s.words.text("screen.read_your_card")}</h1>${f1(s)}${St(s)}`;function U3(s){var a;let{table:e,words:t}=s,r=t.text(e.wait==="look"?"screen.look":"screen.eyes_closed");return c`${E((a=e.call)!=null?a:"night")}
    <h1>${e.call?t.role(e.call):r}</h1>
    ${r1(s)}`}function Y3(s){var o;let{table:e,words:t,deadline:r}=s,a=e.needs.asks!=="nothing";return c`<h2>${t.text("screen.wave.number",{count:(o=e.wave)!=null?o:1})}</h2>
    <h1>${O2(e,t)}</h1>
    ${a?c`<div class="clock">${q(r)}</div>`:E("guide")}
    <p class="lead">${t.text("screen.wave.manners")}</p>`}function G3(s){var l,d,p;let{table:e,view:t,words:r}=s,a=nt(e);if(a)return W1(s,(d=(l=e.ending)==null?void 0:l.seats)!=null?d:[])||E(a.picture);let o=e.seats.filter(h=>h.won).map(h=>h.name),n=o.length<=B3&&!t.score?r.join(o):"",i=c`${I2((p=e.outcome)!=null?p:"")}
    <h1>${O(e,r)}</h1>
    <p class="news" .style=${k(n,46,1.7)}>${n}</p>`;return t.score?c`<div class="with-score"><div>${i}</div>${q2(s,t.score)}</div>`:i}var Mt=({title:s,lines:e})=>c`<div class="panel story">
    <h2>${s}</h2>
    <ul .style=${`font-size:${_t}em`}>
      ${e.map(({picture:t,text:r})=>c`<li>${w(t)}<span>${r}</span></li>`)}
    </ul>
  </div>`;function Et({table:s,words:e}){return c`<div class="sign bars"></div>
    <h1>${e.text(s.eyes_closed?"screen.eyes_closed":"screen.paused")}</h1>
    <p class="lead">${e.text(`terms.pause.${s.pause_reason}`)}</p>`}var ke={idle:W3,lobby:D3,deal:I3,night:U3,dawn:bt,discussion:wt,vote:yt,verdict:_e,shot:xt,accusation:U,defence:U,over:G3},kt=({table:s,words:e},t)=>c`${E(t)}<h1>${O(s,e)}</h1>`,K3={election:s=>e1(s.table)?_e(s):$t(s),wave:Y3,replay:ve,cards:ve,decision:U,bequest:U,plea:U,last_words:s=>s.table.speaker?U(s):D1(s),check_card:s=>kt(s,"cursed"),growl:s=>kt(s,"bear_tamer")};function qt(s){var r;let{leads_to_a_vote:e,asks:t}=s.needs;return s.deck.length&&(e||t==="ballot")?lt:(r=K3[s.scene])!=null?r:ke[s.phase]}var Tt="data:audio/wav;base64,UklGRiYAAABXQVZFZm10IBAAAAABAAEAQB8AAIA+AAACABAAZGF0YQIAAAAAAA==",U1=class{constructor(e,t){this.changed=e;this.ended=t;this.state="untried";this.hasVoice="speechSynthesis"in window;this.audio=new Audio;let{audio:r}=this;r.addEventListener("timeupdate",()=>{var a,o;r.currentTime>=((o=(a=this.clip)==null?void 0:a.words)!=null?o:1/0)&&this.report(!0)}),r.addEventListener("ended",()=>this.report(!0)),r.addEventListener("error",()=>this.report(!1)),this.hasVoice&&speechSynthesis.getVoices()}unlock(){this.state==="untried"&&(this.state="trying"),this.state==="blocked"&&this.hasVoice&&speechSynthesis.speak(new SpeechSynthesisUtterance("")),this.play(Tt)}play(e,t){this.audio.pause(),this.clip=t,e&&(this.audio.src=e,this.audio.loop=!!(t!=null&&t.loop),this.audio.play().then(()=>this.become("ready"),r=>{r.name==="NotAllowedError"?this.become("blocked"):e===Tt&&this.become("ready")}))}speak({id:e,text:t,language:r}){var i,l,d;let a=speechSynthesis.getVoices(),o=a.filter(({lang:p})=>p.toLowerCase().startsWith(r.slice(0,2)));if(a.length&&!o.length){this.ended(e,!1);return}this.utterance=new SpeechSynthesisUtterance(t);let n=(l=(i=o.find(({lang:p})=>p===r))!=null?i:o.find(p=>p.default))!=null?l:o[0];n&&(this.utterance.voice=n),this.utterance.lang=(d=n==null?void 0:n.lang)!=null?d:r,this.utterance.onend=()=>this.ended(e,!0),this.utterance.onerror=()=>this.ended(e,!1),speechSynthesis.cancel(),speechSynthesis.speak(this.utterance)}stopLoop(){this.audio.loop&&this.play(null)}stop(){this.play(null),this.utterance&&speechSynthesis.cancel()}report(e){var t;(t=this.clip)!=null&&t.id&&this.ended(this.clip.id,e),this.clip=void 0}become(e){e!==this.state&&(this.state=e,this.changed())}};var Ct=v`
  :host {
    --step: var(--unit);
    --size-tiny: var(--unit);
    --size-small: var(--unit);
    display: block;
    height: 100%;
  }
  .stage {
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden;
    line-height: 1.2;
    text-align: center;
  }
  h1 {
    color: var(--text);
    font-size: var(--size-display);
    line-height: 1.15;
  }
  h2 {
    font-size: var(--size-title);
  }
  .title {
    color: var(--gold);
    font-size: calc(var(--size-giant) * 0.8);
  }
  header {
    position: absolute;
    z-index: 1;
    top: 0.7em;
    right: 1.2em;
    left: 1.2em;
    display: flex;
    justify-content: space-between;
    font: 700 var(--size-large) var(--display-font);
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
    text-shadow: 0 0.06em 0.35em var(--veil);
  }
  main > * {
    flex: none;
    max-width: 100%;
    animation: arrive var(--slow);
  }
  footer {
    position: relative;
    padding: 0.3em 0 0.7em;
    background: var(--back);
  }
  .caption {
    display: flex;
    align-items: center;
    justify-content: center;
    min-height: 3.1em;
    padding: 0 2em;
    font-style: italic;
  }
  .caption.unused {
    min-height: 0;
  }
  .lead {
    max-width: 34em;
    margin-top: 0.3em;
    font-size: var(--size-large);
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
  .spotlight {
    --face: 6.5em;
    flex-wrap: nowrap;
  }
  .spotlight .soft {
    color: inherit;
  }
  .triumph {
    --medallion: 8em;
  }
  .beside {
    display: flex;
    align-items: center;
  }
  .beside .clock {
    margin-left: 0.6em;
  }
  .stones {
    display: flex;
    justify-content: center;
  }
  .stones li {
    padding: 0 0.3em;
  }
  .stones .tombstone,
  .stones .sign {
    font-size: 8em;
  }
  .stones bdi {
    display: block;
    font-weight: 600;
  }
  .clock {
    min-height: 1.1em;
    font-size: calc(var(--size-giant) * 1.35);
    line-height: 1.1;
  }
  .clock.small {
    font-size: var(--size-display);
  }
  .news {
    width: 86%;
    margin-top: 0.3em;
    font-weight: 600;
  }
  .panel .news {
    width: auto;
    margin: 0;
    font-weight: 400;
  }
  .waiting + .panel {
    max-width: 86%;
    margin-top: 0.4em;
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
    background: var(--veil);
    white-space: nowrap;
  }
  .cards.deal {
    width: 38em;
    margin-top: 0.8em;
    font-size: var(--size-large);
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
    box-shadow: 0 0 0 0.2em var(--gold), 0 0.5em 2em var(--veil);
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
  .panel {
    padding: 0.5em 1em;
    border-radius: 0.8em;
    background: var(--veil);
  }
  main > .leaders {
    width: 36em;
    margin-top: 0.8em;
    font-size: 1.15em;
  }
  .leaders .figures > * {
    display: inline;
    margin-left: 0.3em;
  }
  .leaders .figures {
    max-width: 50%;
  }
  .side .leaders .figures b + small {
    display: none;
  }
  .leaders small,
  .leaders .footnote {
    font-size: 1em;
  }
  .leaders .podium {
    margin-bottom: 0;
    --face: 1.7em;
  }
  .said {
    width: 58em;
  }
  .said li {
    margin: 0.1em 0;
    color: var(--soft);
    animation: arrive var(--slow);
  }
  .said li:last-child {
    color: inherit;
    font-weight: 600;
  }
  .lead werewolf-clock {
    margin-right: 0.6em;
    font-weight: 700;
  }
  .story {
    width: 57em;
  }
  .story li {
    display: flex;
    margin-top: 0.15em;
    text-align: left;
  }
  .story .emblem {
    margin-right: 0.4em;
    color: var(--gold);
    font-size: 1.2em;
  }
  .count {
    width: 32em;
    font-size: var(--size-large);
  }
  .count.wide {
    width: 50em;
    font-size: var(--size-body);
  }
  .count.wide ol {
    column-count: 2;
    grid-column-gap: 2em;
  }
  .count.wide li {
    grid-template-columns: var(--face) minmax(0, 5fr) minmax(0, 2fr) 1.4em;
  }
  .count li {
    grid-template-columns: var(--face) minmax(0, 3fr) minmax(0, 2fr) 1.4em;
    margin-bottom: 0.1em;
    break-inside: avoid;
  }
  .crowded main {
    padding-top: 0.6em;
  }
  .crowded h1,
  .crowded .title,
  .crowded .clock.small {
    font-size: calc(var(--size-display) * 0.85);
  }
  .crowded .sign,
  .crowded .clock:not(.small) {
    font-size: var(--size-giant);
  }
  .crowded .stones .tombstone,
  .crowded .stones .sign {
    font-size: 6em;
  }
  .crowded .spotlight {
    --face: 4.4em;
  }
  .crowded .triumph {
    --medallion: 6em;
  }
  .crowded .count {
    font-size: var(--size-body);
  }
  .crowded .cards.deal {
    width: 60em;
    margin-top: 0.3em;
    font-size: 1em;
  }
  .crowded .join img {
    width: 12em;
    height: 12em;
    margin: 0 auto;
  }
  .nearly-over::after {
    content: "";
    position: absolute;
    z-index: 2;
    top: 0;
    right: 0;
    bottom: 0;
    left: 0;
    border: 0.35em solid var(--gold);
  }
  .notice {
    position: absolute;
    z-index: 2;
    top: 0.5em;
    left: 50%;
    padding: 0.3em 1em;
    border: 0.08em solid var(--gold);
    border-radius: 1em;
    background: var(--back);
    color: inherit;
    font: inherit;
    font-size: var(--size-large);
    white-space: nowrap;
    transform: translateX(-50%);
  }
`;var Q3=.026,X3=65,Z3=500,Se=12e3,v1=class extends M{constructor(){super(...arguments);this.speaker=new U1(()=>this.reportSound(),(t,r)=>{var a;return(a=this.session)==null?void 0:a.send({type:"played",id:t,ok:r})});this.observer=new ResizeObserver(()=>this.fit());this.ballots=[];this.page=0;this.turn=0;this.refusal=""}connectedCallback(){super.connectedCallback(),z2(),this.observer.observe(this),this.session=new B1(this.link,{changed:()=>this.requestUpdate(),opened:()=>this.opened(),received:t=>this.received(t)}),this.session.open()}disconnectedCallback(){var t;super.disconnectedCallback(),this.observer.disconnect(),(t=this.session)==null||t.close(),this.speaker.stop(),clearTimeout(this.timer),this.latest=void 0}render(){var u,f,A,b;let{view:t,words:r,deadline:a=null}=(u=this.session)!=null?u:{};if(!t||!r||this.refusal)return c`<div class="surface stage" data-time="dusk">
        ${he}<main><p class="lead" role="alert">${this.refusal}</p></main><footer>${ue([])}</footer>
      </div>`;let o=t.table.paused||t.table.eyes_closed?void 0:this.pageOf(t,r),{table:n}=t,i=o==null?void 0:o.replay,l=(f=i==null?void 0:i.seats)!=null?f:n.seats,p={view:t,table:n,words:r,deadline:a,url:z=>this.link.url(z),turn:this.turn},h=n.seats.filter(z=>z.alive).length,g=!n.caption&&!H1(n);return c`<div class="surface stage ${S(n)?"crowded":""} ${n.dark?"night":""} ${n.wave&&n.nearly_over?"nearly-over":""}"
      lang=${r.language} data-time=${(A=i==null?void 0:i.time)!=null?A:X2(n)} data-phase=${n.phase}>
      ${he}
      ${H1(n)?c`<header>
              <span>${O(n,r)}</span>
              <span>${this.page||n.scene==="react"?q(a):r.text("screen.alive_count",{count:h})}</span>
            </header>`:""}
      ${this.notice(p)}
      <main>${l2(`${n.scene}${n.wave&&n.step}${n.call}${n.paused}${this.page}${(b=n.ending)==null?void 0:b.what}`,o?Mt(o):this.scene(p))}</main>
      <footer>
        ${ue(l)}
        <div class="caption ${g?"unused":""}" aria-live="polite">
          <p .style=${k(n.caption,n.phase==="lobby"?58:100,1.3)}>${n.caption}</p>
        </div>
        ${L2(n)&&!n.paused?"":pt({...p,table:{...n,seats:l}},i==null?void 0:i.named)}
      </footer>
    </div>`}updated(){ot(this.renderRoot,this.ballots.splice(0))}pageOf(t,r){return this.page?I1(t,r)[this.page-1]:void 0}scene(t){let{table:r,view:a}=t;return r.paused?Et(t):r.eyes_closed?ke.night(t):this.page>0&&a.recap?At(t,this.page-1-I1(a,t.words).length):qt(r)(t)}notice({view:t,words:r}){var a;return(a=this.session)!=null&&a.current?!t.sound||this.speaker.state!=="blocked"?"":c`<button class="notice" autofocus @click=${()=>this.speaker.unlock()}>
      ${r.text("screen.tap_for_sound")}
    </button>`:c`<p class="notice" role="status">${r.text("screen.reconnecting")}</p>`}get isInAHand(){return!this.hello&&Math.min(screen.width,screen.height)<Z3}opened(){var t;this.hello&&((t=this.session)==null||t.send(this.hello)),this.speaker.state==="ready"&&this.reportSound()}received(t){var r;t.type==="audio"?this.speaker.play(t.path&&this.link.url(t.path),t):t.type==="speak"?this.speaker.speak(t):t.type==="error"?(this.refusal=t.message,t.code==="wrong_code"&&((r=this.session)==null||r.close())):t.type==="view"&&(this.refusal="",t.sound&&this.speaker.state==="untried"&&!this.isInAHand&&this.speaker.unlock(),this.follow(t.table))}follow(t){var o,n,i;let r=this.latest;this.latest=t,r!=null&&r.dark&&!t.dark&&this.speaker.stopLoop();let a=(o=r==null?void 0:r.telling)==null?void 0:o.ballots.map(({seat:l})=>l);a&&this.ballots.push(...((i=(n=t.result)==null?void 0:n.ballots)!=null?i:[]).filter(({seat:l})=>!a.includes(l))),t.phase!==(r==null?void 0:r.phase)||!!t.ending!=!!r.ending?(clearTimeout(this.timer),this.page=this.turn=0,(H1(t)?t.needs.talk==="free":!t.ending)&&(this.timer=window.setTimeout(()=>this.turnPage(),Se))):t.statements.length>r.statements.length&&(clearTimeout(this.timer),this.page=0,t.needs.talk==="free"&&(this.timer=window.setTimeout(()=>this.turnPage(),Se)))}turnPage(){var n;let{view:t,words:r}=(n=this.session)!=null?n:{},a=t&&r?I1(t,r):[];this.page=(this.page+1)%(1+a.length+(t!=null&&t.recap?s1(t):0)),this.turn+=1;let o=a[this.page-1];this.timer=window.setTimeout(()=>this.turnPage(),o?zt(o):Se),this.requestUpdate()}reportSound(){var a;let{state:t,hasVoice:r}=this.speaker;(a=this.session)==null||a.send({type:"sound",on:t==="ready",voice:r}),this.requestUpdate()}fit(){let t=Math.min(this.clientHeight*Q3,this.clientWidth/X3);this.style.setProperty("--unit",`${t}px`)}};v1.properties={link:{attribute:!1}},v1.styles=[[m2,et,B2,E2,U2,Q2],[M2,Ct,ht,w2,$2,T2,ct]];G("werewolf-tv",v1);var Y1=class extends M{constructor(){super(...arguments);this.fill=!1;this.observer=new ResizeObserver(()=>this.redraw());this.redraw=()=>{requestAnimationFrame(()=>this.requestUpdate())}}set hass(t){this.link||(this.link=new M1(t,!0),this.requestUpdate())}setConfig(t){this.fill=!!t.fill,this.requestUpdate()}static getConfigForm(){return{schema:[{name:"fill",selector:{boolean:{}}}]}}getCardSize(){return 6}getGridOptions(){return{columns:"full",min_columns:12}}connectedCallback(){super.connectedCallback(),window.addEventListener("resize",this.redraw),this.observer.observe(this)}disconnectedCallback(){super.disconnectedCallback(),window.removeEventListener("resize",this.redraw),this.observer.disconnect()}render(){let t=Math.max(0,this.getBoundingClientRect().top),r=this.fill?`height:calc(100vh - ${t}px)`:"";return c`<div class=${this.fill?"fill":""} .style=${r}>
      ${this.link?c`<werewolf-tv .link=${this.link}></werewolf-tv>`:""}
    </div>`}};Y1.styles=v`
    :host {
      display: block;
    }
    div {
      position: relative;
      overflow: hidden;
      padding-top: 56.25%;
      border-radius: var(--ha-card-border-radius, 12px);
    }
    div.fill {
      padding-top: 0;
      border-radius: 0;
    }
    werewolf-tv {
      position: absolute;
      top: 0;
      width: 100%;
    }
  `;var Lt;customElements.get("werewolf-card")||((Lt=window.customCards)!=null||(window.customCards=[]),window.customCards.push({type:"werewolf-card",name:"Werewolf",description:"The village square: the phase, the clock, the narration, and who is in or out.",preview:!0}));G("werewolf-card",Y1);})();
