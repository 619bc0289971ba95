/*! Werewolf for Home Assistant, MIT. Built from frontend/: do not edit.
Includes Lit (BSD-3-Clause, Google LLC), NoSleep.js (MIT, Rich Tibbett), icons from game-icons.net
(CC BY 3.0) and Cinzel (SIL OFL 1.1, The Cinzel Project Authors). See LICENSES.txt. */
"use strict";(()=>{var f1=globalThis,v1=f1.ShadowRoot&&(f1.ShadyCSS===void 0||f1.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,I1=Symbol(),S2=new WeakMap,t1=class{constructor(e,t,c){if(this._$cssResult$=!0,c!==I1)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=e,this.t=t}get styleSheet(){let e=this.o,t=this.t;if(v1&&e===void 0){let c=t!==void 0&&t.length===1;c&&(e=S2.get(t)),e===void 0&&((this.o=e=new CSSStyleSheet).replaceSync(this.cssText),c&&S2.set(t,e))}return e}toString(){return this.cssText}},b1=s=>new t1(typeof s=="string"?s:s+"",void 0,I1),v=(s,...e)=>{let t=s.length===1?s[0]:e.reduce((c,r,l)=>c+(o=>{if(o._$cssResult$===!0)return o.cssText;if(typeof o=="number")return o;throw Error("Value passed to 'css' function must be a 'css' function result: "+o+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(r)+s[l+1],s[0]);return new t1(t,s,I1)},M2=(s,e)=>{if(v1)s.adoptedStyleSheets=e.map(t=>t instanceof CSSStyleSheet?t:t.styleSheet);else for(let t of e){let c=document.createElement("style"),r=f1.litNonce;r!==void 0&&c.setAttribute("nonce",r),c.textContent=t.cssText,s.appendChild(c)}},U1=v1?s=>s:s=>s instanceof CSSStyleSheet?(e=>{let t="";for(let c of e.cssRules)t+=c.cssText;return b1(t)})(s):s;var{is:k4,defineProperty:S4,getOwnPropertyDescriptor:M4,getOwnPropertyNames:A4,getOwnPropertySymbols:E4,getPrototypeOf:T4}=Object,H=globalThis,A2=H.trustedTypes,C4=A2?A2.emptyScript:"",q1=H.reactiveElementPolyfillSupport,s1=(s,e)=>s,Y1={toAttribute(s,e){switch(e){case Boolean:s=s?C4:null;break;case Object:case Array:s=s==null?s:JSON.stringify(s)}return s},fromAttribute(s,e){let t=s;switch(e){case Boolean:t=s!==null;break;case Number:t=s===null?null:Number(s);break;case Object:case Array:try{t=JSON.parse(s)}catch{t=null}}return t}},R2=(s,e)=>!k4(s,e),E2={attribute:!0,type:String,converter:Y1,reflect:!1,useDefault:!1,hasChanged:R2},T2,C2;(T2=Symbol.metadata)!=null||(Symbol.metadata=Symbol("metadata")),(C2=H.litPropertyMetadata)!=null||(H.litPropertyMetadata=new WeakMap);var C=class extends HTMLElement{static addInitializer(e){var t;this._$Ei(),((t=this.l)!=null?t:this.l=[]).push(e)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(e,t=E2){if(t.state&&(t.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(e)&&((t=Object.create(t)).wrapped=!0),this.elementProperties.set(e,t),!t.noAccessor){let c=Symbol(),r=this.getPropertyDescriptor(e,c,t);r!==void 0&&S4(this.prototype,e,r)}}static getPropertyDescriptor(e,t,c){var o;let{get:r,set:l}=(o=M4(this.prototype,e))!=null?o:{get(){return this[t]},set(n){this[t]=n}};return{get:r,set(n){let i=r==null?void 0:r.call(this);l==null||l.call(this,n),this.requestUpdate(e,i,c)},configurable:!0,enumerable:!0}}static getPropertyOptions(e){var t;return(t=this.elementProperties.get(e))!=null?t:E2}static _$Ei(){if(this.hasOwnProperty(s1("elementProperties")))return;let e=T4(this);e.finalize(),e.l!==void 0&&(this.l=[...e.l]),this.elementProperties=new Map(e.elementProperties)}static finalize(){if(this.hasOwnProperty(s1("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(s1("properties"))){let t=this.properties,c=[...A4(t),...E4(t)];for(let r of c)this.createProperty(r,t[r])}let e=this[Symbol.metadata];if(e!==null){let t=litPropertyMetadata.get(e);if(t!==void 0)for(let[c,r]of t)this.elementProperties.set(c,r)}this._$Eh=new Map;for(let[t,c]of this.elementProperties){let r=this._$Eu(t,c);r!==void 0&&this._$Eh.set(r,t)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(e){let t=[];if(Array.isArray(e)){let c=new Set(e.flat(1/0).reverse());for(let r of c)t.unshift(U1(r))}else e!==void 0&&t.push(U1(e));return t}static _$Eu(e,t){let c=t.attribute;return c===!1?void 0:typeof c=="string"?c:typeof e=="string"?e.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){var e;this._$ES=new Promise(t=>this.enableUpdating=t),this._$AL=new Map,this._$E_(),this.requestUpdate(),(e=this.constructor.l)==null||e.forEach(t=>t(this))}addController(e){var t,c;((t=this._$EO)!=null?t:this._$EO=new Set).add(e),this.renderRoot!==void 0&&this.isConnected&&((c=e.hostConnected)==null||c.call(e))}removeController(e){var t;(t=this._$EO)==null||t.delete(e)}_$E_(){let e=new Map,t=this.constructor.elementProperties;for(let c of t.keys())this.hasOwnProperty(c)&&(e.set(c,this[c]),delete this[c]);e.size>0&&(this._$Ep=e)}createRenderRoot(){var t;let e=(t=this.shadowRoot)!=null?t:this.attachShadow(this.constructor.shadowRootOptions);return M2(e,this.constructor.elementStyles),e}connectedCallback(){var e,t;(e=this.renderRoot)!=null||(this.renderRoot=this.createRenderRoot()),this.enableUpdating(!0),(t=this._$EO)==null||t.forEach(c=>{var r;return(r=c.hostConnected)==null?void 0:r.call(c)})}enableUpdating(e){}disconnectedCallback(){var e;(e=this._$EO)==null||e.forEach(t=>{var c;return(c=t.hostDisconnected)==null?void 0:c.call(t)})}attributeChangedCallback(e,t,c){this._$AK(e,c)}_$ET(e,t){var l;let c=this.constructor.elementProperties.get(e),r=this.constructor._$Eu(e,c);if(r!==void 0&&c.reflect===!0){let o=(((l=c.converter)==null?void 0:l.toAttribute)!==void 0?c.converter:Y1).toAttribute(t,c.type);this._$Em=e,o==null?this.removeAttribute(r):this.setAttribute(r,o),this._$Em=null}}_$AK(e,t){var l,o,n;let c=this.constructor,r=c._$Eh.get(e);if(r!==void 0&&this._$Em!==r){let i=c.getPropertyOptions(r),d=typeof i.converter=="function"?{fromAttribute:i.converter}:((l=i.converter)==null?void 0:l.fromAttribute)!==void 0?i.converter:Y1;this._$Em=r;let h=d.fromAttribute(t,i.type);this[r]=(n=h!=null?h:(o=this._$Ej)==null?void 0:o.get(r))!=null?n:h,this._$Em=null}}requestUpdate(e,t,c,r=!1,l){var o,n;if(e!==void 0){let i=this.constructor;if(r===!1&&(l=this[e]),c!=null||(c=i.getPropertyOptions(e)),!(((o=c.hasChanged)!=null?o:R2)(l,t)||c.useDefault&&c.reflect&&l===((n=this._$Ej)==null?void 0:n.get(e))&&!this.hasAttribute(i._$Eu(e,c))))return;this.C(e,t,c)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(e,t,{useDefault:c,reflect:r,wrapped:l},o){var n,i,d;c&&!((n=this._$Ej)!=null?n:this._$Ej=new Map).has(e)&&(this._$Ej.set(e,(i=o!=null?o:t)!=null?i:this[e]),l!==!0||o!==void 0)||(this._$AL.has(e)||(this.hasUpdated||c||(t=void 0),this._$AL.set(e,t)),r===!0&&this._$Em!==e&&((d=this._$Eq)!=null?d:this._$Eq=new Set).add(e))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(t){Promise.reject(t)}let e=this.scheduleUpdate();return e!=null&&await e,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){var c,r;if(!this.isUpdatePending)return;if(!this.hasUpdated){if((c=this.renderRoot)!=null||(this.renderRoot=this.createRenderRoot()),this._$Ep){for(let[o,n]of this._$Ep)this[o]=n;this._$Ep=void 0}let l=this.constructor.elementProperties;if(l.size>0)for(let[o,n]of l){let{wrapped:i}=n,d=this[o];i!==!0||this._$AL.has(o)||d===void 0||this.C(o,void 0,n,d)}}let e=!1,t=this._$AL;try{e=this.shouldUpdate(t),e?(this.willUpdate(t),(r=this._$EO)==null||r.forEach(l=>{var o;return(o=l.hostUpdate)==null?void 0:o.call(l)}),this.update(t)):this._$EM()}catch(l){throw e=!1,this._$EM(),l}e&&this._$AE(t)}willUpdate(e){}_$AE(e){var t;(t=this._$EO)==null||t.forEach(c=>{var r;return(r=c.hostUpdated)==null?void 0:r.call(c)}),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(e)),this.updated(e)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(e){return!0}update(e){this._$Eq&&(this._$Eq=this._$Eq.forEach(t=>this._$ET(t,this[t]))),this._$EM()}updated(e){}firstUpdated(e){}},L2;C.elementStyles=[],C.shadowRootOptions={mode:"open"},C[s1("elementProperties")]=new Map,C[s1("finalized")]=new Map,q1==null||q1({ReactiveElement:C}),((L2=H.reactiveElementVersions)!=null?L2:H.reactiveElementVersions=[]).push("2.1.2");var r1=globalThis,H2=s=>s,w1=r1.trustedTypes,V2=w1?w1.createPolicy("lit-html",{createHTML:s=>s}):void 0,Q1="$lit$",L=`lit$${Math.random().toFixed(9).slice(2)}$`,X1="?"+L,L4=`<${X1}>`,j=document,l1=()=>j.createComment(""),o1=s=>s===null||typeof s!="object"&&typeof s!="function",Z1=Array.isArray,B2=s=>Z1(s)||typeof(s==null?void 0:s[Symbol.iterator])=="function",G1=`[ 	
\f\r]`,c1=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,O2=/-->/g,P2=/>/g,P=RegExp(`>|${G1}(?:([^\\s"'>=/]+)(${G1}*=${G1}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),N2=/'/g,j2=/"/g,D2=/^(?:script|style|textarea|title)$/i,J1=s=>(e,...t)=>({_$litType$:s,strings:e,values:t}),a=J1(1),I2=J1(2),B5=J1(3),R=Symbol.for("lit-noChange"),y=Symbol.for("lit-nothing"),W2=new WeakMap,N=j.createTreeWalker(j,129);function U2(s,e){if(!Z1(s)||!s.hasOwnProperty("raw"))throw Error("invalid template strings array");return V2!==void 0?V2.createHTML(e):e}var q2=(s,e)=>{let t=s.length-1,c=[],r,l=e===2?"<svg>":e===3?"<math>":"",o=c1;for(let n=0;n<t;n++){let i=s[n],d,h,p=-1,g=0;for(;g<i.length&&(o.lastIndex=g,h=o.exec(i),h!==null);)g=o.lastIndex,o===c1?h[1]==="!--"?o=O2:h[1]!==void 0?o=P2:h[2]!==void 0?(D2.test(h[2])&&(r=RegExp("</"+h[2],"g")),o=P):h[3]!==void 0&&(o=P):o===P?h[0]===">"?(o=r!=null?r:c1,p=-1):h[1]===void 0?p=-2:(p=o.lastIndex-h[2].length,d=h[1],o=h[3]===void 0?P:h[3]==='"'?j2:N2):o===j2||o===N2?o=P:o===O2||o===P2?o=c1:(o=P,r=void 0);let u=o===P&&s[n+1].startsWith("/>")?" ":"";l+=o===c1?i+L4:p>=0?(c.push(d),i.slice(0,p)+Q1+i.slice(p)+L+u):i+L+(p===-2?n:u)}return[U2(s,l+(s[t]||"<?>")+(e===2?"</svg>":e===3?"</math>":"")),c]},n1=class s{constructor({strings:e,_$litType$:t},c){let r;this.parts=[];let l=0,o=0,n=e.length-1,i=this.parts,[d,h]=q2(e,t);if(this.el=s.createElement(d,c),N.currentNode=this.el.content,t===2||t===3){let p=this.el.content.firstChild;p.replaceWith(...p.childNodes)}for(;(r=N.nextNode())!==null&&i.length<n;){if(r.nodeType===1){if(r.hasAttributes())for(let p of r.getAttributeNames())if(p.endsWith(Q1)){let g=h[o++],u=r.getAttribute(p).split(L),f=/([.?@])?(.*)/.exec(g);i.push({type:1,index:l,name:f[2],strings:u,ctor:f[1]==="."?$1:f[1]==="?"?x1:f[1]==="@"?z1:F}),r.removeAttribute(p)}else p.startsWith(L)&&(i.push({type:6,index:l}),r.removeAttribute(p));if(D2.test(r.tagName)){let p=r.textContent.split(L),g=p.length-1;if(g>0){r.textContent=w1?w1.emptyScript:"";for(let u=0;u<g;u++)r.append(p[u],l1()),N.nextNode(),i.push({type:2,index:++l});r.append(p[g],l1())}}}else if(r.nodeType===8)if(r.data===X1)i.push({type:2,index:l});else{let p=-1;for(;(p=r.data.indexOf(L,p+1))!==-1;)i.push({type:7,index:l}),p+=L.length-1}l++}}static createElement(e,t){let c=j.createElement("template");return c.innerHTML=e,c}};function W(s,e,t=s,c){var o,n,i;if(e===R)return e;let r=c!==void 0?(o=t._$Co)==null?void 0:o[c]:t._$Cl,l=o1(e)?void 0:e._$litDirective$;return(r==null?void 0:r.constructor)!==l&&((n=r==null?void 0:r._$AO)==null||n.call(r,!1),l===void 0?r=void 0:(r=new l(s),r._$AT(s,t,c)),c!==void 0?((i=t._$Co)!=null?i:t._$Co=[])[c]=r:t._$Cl=r),r!==void 0&&(e=W(s,r._$AS(s,e.values),r,c)),e}var y1=class{constructor(e,t){this._$AV=[],this._$AN=void 0,this._$AD=e,this._$AM=t}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(e){var d;let{el:{content:t},parts:c}=this._$AD,r=((d=e==null?void 0:e.creationScope)!=null?d:j).importNode(t,!0);N.currentNode=r;let l=N.nextNode(),o=0,n=0,i=c[0];for(;i!==void 0;){if(o===i.index){let h;i.type===2?h=new Y(l,l.nextSibling,this,e):i.type===1?h=new i.ctor(l,i.name,i.strings,this,e):i.type===6&&(h=new _1(l,this,e)),this._$AV.push(h),i=c[++n]}o!==(i==null?void 0:i.index)&&(l=N.nextNode(),o++)}return N.currentNode=j,r}p(e){let t=0;for(let c of this._$AV)c!==void 0&&(c.strings!==void 0?(c._$AI(e,c,t),t+=c.strings.length-2):c._$AI(e[t])),t++}},Y=class s{get _$AU(){var e,t;return(t=(e=this._$AM)==null?void 0:e._$AU)!=null?t:this._$Cv}constructor(e,t,c,r){var l;this.type=2,this._$AH=y,this._$AN=void 0,this._$AA=e,this._$AB=t,this._$AM=c,this.options=r,this._$Cv=(l=r==null?void 0:r.isConnected)!=null?l:!0}get parentNode(){let e=this._$AA.parentNode,t=this._$AM;return t!==void 0&&(e==null?void 0:e.nodeType)===11&&(e=t.parentNode),e}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(e,t=this){e=W(this,e,t),o1(e)?e===y||e==null||e===""?(this._$AH!==y&&this._$AR(),this._$AH=y):e!==this._$AH&&e!==R&&this._(e):e._$litType$!==void 0?this.$(e):e.nodeType!==void 0?this.T(e):B2(e)?this.k(e):this._(e)}O(e){return this._$AA.parentNode.insertBefore(e,this._$AB)}T(e){this._$AH!==e&&(this._$AR(),this._$AH=this.O(e))}_(e){this._$AH!==y&&o1(this._$AH)?this._$AA.nextSibling.data=e:this.T(j.createTextNode(e)),this._$AH=e}$(e){var l;let{values:t,_$litType$:c}=e,r=typeof c=="number"?this._$AC(e):(c.el===void 0&&(c.el=n1.createElement(U2(c.h,c.h[0]),this.options)),c);if(((l=this._$AH)==null?void 0:l._$AD)===r)this._$AH.p(t);else{let o=new y1(r,this),n=o.u(this.options);o.p(t),this.T(n),this._$AH=o}}_$AC(e){let t=W2.get(e.strings);return t===void 0&&W2.set(e.strings,t=new n1(e)),t}k(e){Z1(this._$AH)||(this._$AH=[],this._$AR());let t=this._$AH,c,r=0;for(let l of e)r===t.length?t.push(c=new s(this.O(l1()),this.O(l1()),this,this.options)):c=t[r],c._$AI(l),r++;r<t.length&&(this._$AR(c&&c._$AB.nextSibling,r),t.length=r)}_$AR(e=this._$AA.nextSibling,t){var c;for((c=this._$AP)==null?void 0:c.call(this,!1,!0,t);e!==this._$AB;){let r=H2(e).nextSibling;H2(e).remove(),e=r}}setConnected(e){var t;this._$AM===void 0&&(this._$Cv=e,(t=this._$AP)==null||t.call(this,e))}},F=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(e,t,c,r,l){this.type=1,this._$AH=y,this._$AN=void 0,this.element=e,this.name=t,this._$AM=r,this.options=l,c.length>2||c[0]!==""||c[1]!==""?(this._$AH=Array(c.length-1).fill(new String),this.strings=c):this._$AH=y}_$AI(e,t=this,c,r){let l=this.strings,o=!1;if(l===void 0)e=W(this,e,t,0),o=!o1(e)||e!==this._$AH&&e!==R,o&&(this._$AH=e);else{let n=e,i,d;for(e=l[0],i=0;i<l.length-1;i++)d=W(this,n[c+i],t,i),d===R&&(d=this._$AH[i]),o||(o=!o1(d)||d!==this._$AH[i]),d===y?e=y:e!==y&&(e+=(d!=null?d:"")+l[i+1]),this._$AH[i]=d}o&&!r&&this.j(e)}j(e){e===y?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,e!=null?e:"")}},$1=class extends F{constructor(){super(...arguments),this.type=3}j(e){this.element[this.name]=e===y?void 0:e}},x1=class extends F{constructor(){super(...arguments),this.type=4}j(e){this.element.toggleAttribute(this.name,!!e&&e!==y)}},z1=class extends F{constructor(e,t,c,r,l){super(e,t,c,r,l),this.type=5}_$AI(e,t=this){var o;if((e=(o=W(this,e,t,0))!=null?o:y)===R)return;let c=this._$AH,r=e===y&&c!==y||e.capture!==c.capture||e.once!==c.once||e.passive!==c.passive,l=e!==y&&(c===y||r);r&&this.element.removeEventListener(this.name,this,c),l&&this.element.addEventListener(this.name,this,e),this._$AH=e}handleEvent(e){var t,c;typeof this._$AH=="function"?this._$AH.call((c=(t=this.options)==null?void 0:t.host)!=null?c:this.element,e):this._$AH.handleEvent(e)}},_1=class{constructor(e,t,c){this.element=e,this.type=6,this._$AN=void 0,this._$AM=t,this.options=c}get _$AU(){return this._$AM._$AU}_$AI(e){W(this,e)}},Y2={M:Q1,P:L,A:X1,C:1,L:q2,R:y1,D:B2,V:W,I:Y,H:F,N:x1,U:z1,B:$1,F:_1},K1=r1.litHtmlPolyfillSupport,F2;K1==null||K1(n1,Y),((F2=r1.litHtmlVersions)!=null?F2:r1.litHtmlVersions=[]).push("3.3.3");var G2=(s,e,t)=>{var l,o;let c=(l=t==null?void 0:t.renderBefore)!=null?l:e,r=c._$litPart$;if(r===void 0){let n=(o=t==null?void 0:t.renderBefore)!=null?o:null;c._$litPart$=r=new Y(e.insertBefore(l1(),n),n,void 0,t!=null?t:{})}return r._$AI(s),r};var B=globalThis,M=class extends C{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){var t,c;let e=super.createRenderRoot();return(c=(t=this.renderOptions).renderBefore)!=null||(t.renderBefore=e.firstChild),e}update(e){let t=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(e),this._$Do=G2(t,this.renderRoot,this.renderOptions)}connectedCallback(){var e;super.connectedCallback(),(e=this._$Do)==null||e.setConnected(!0)}disconnectedCallback(){var e;super.disconnectedCallback(),(e=this._$Do)==null||e.setConnected(!1)}render(){return R}},K2;M._$litElement$=!0,M.finalized=!0,(K2=B.litElementHydrateSupport)==null||K2.call(B,{LitElement:M});var e2=B.litElementPolyfillSupport;e2==null||e2({LitElement:M});var Q2;((Q2=B.litElementVersions)!=null?Q2:B.litElementVersions=[]).push("4.2.2");function G(s,e){customElements.get(s)||customElements.define(s,e)}var V4=[200,500,1e3,2e3],k1=class{constructor(){this.awaited=!1;this.failures=0;this.probe=()=>{this.socket?this.socket.readyState===WebSocket.OPEN&&(this.send({type:"ping"}),this.expectAnswer()):this.connect()};this.connect=()=>{let e=new WebSocket(`${location.origin.replace("http","ws")}/api/werewolf/socket`);this.socket=e,this.expectAnswer(),e.onopen=()=>{var t;this.heard(),(t=this.events)==null||t.opened()},e.onmessage=({data:t})=>{var c;this.failures=0,this.heard(),(c=this.events)==null||c.received(JSON.parse(t))},e.onclose=this.lose};this.lose=()=>{var e,t;this.drop(),this.later(this.connect,(e=V4[this.failures++])!=null?e:3e3),(t=this.events)==null||t.lost()}}open(e){this.events=e,document.addEventListener("visibilitychange",this.probe),window.addEventListener("online",this.probe),this.connect()}send(e){var t;((t=this.socket)==null?void 0:t.readyState)===WebSocket.OPEN&&(this.socket.send(JSON.stringify(e)),["act","rename","leave","add"].includes(e.type)&&this.expectAnswer())}close(){document.removeEventListener("visibilitychange",this.probe),window.removeEventListener("online",this.probe),this.drop()}url(e){return e}heard(){this.awaited=!1,this.later(this.probe,5e3)}expectAnswer(){this.awaited||this.later(this.lose,4e3),this.awaited=!0}drop(){clearTimeout(this.timer),this.awaited=!1,this.socket&&(this.socket.onopen=this.socket.onmessage=this.socket.onclose=null,this.socket.close()),this.socket=void 0}later(e,t){clearTimeout(this.timer),this.timer=window.setTimeout(e,t)}};var X2={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},S1=s=>(...e)=>({_$litDirective$:s,values:e}),K=class{constructor(e){}get _$AU(){return this._$AM._$AU}_$AT(e,t,c){this._$Ct=e,this._$AM=t,this._$Ci=c}_$AS(e,t){return this.update(e,t)}update(e,t){return this.render(...t)}};var{I:O4}=Y2,Z2=s=>s;var J2=()=>document.createComment(""),Q=(s,e,t)=>{var l;let c=s._$AA.parentNode,r=e===void 0?s._$AB:e._$AA;if(t===void 0){let o=c.insertBefore(J2(),r),n=c.insertBefore(J2(),r);t=new O4(o,n,s,s.options)}else{let o=t._$AB.nextSibling,n=t._$AM,i=n!==s;if(i){let d;(l=t._$AQ)==null||l.call(t,s),t._$AM=s,t._$AP!==void 0&&(d=s._$AU)!==n._$AU&&t._$AP(d)}if(o!==r||i){let d=t._$AA;for(;d!==o;){let h=Z2(d).nextSibling;Z2(c).insertBefore(d,r),d=h}}}return t},V=(s,e,t=s)=>(s._$AI(e,t),s),P4={},M1=(s,e=P4)=>s._$AH=e,e3=s=>s._$AH,A1=s=>{s._$AR(),s._$AA.remove()};var t3=S1(class extends K{constructor(){super(...arguments),this.key=y}render(s,e){return this.key=s,e}update(s,[e,t]){return e!==this.key&&(M1(s),this.key=e),t}});var s2='system-ui, Roboto, "Segoe UI", "Helvetica Neue", Arial, sans-serif',t2=document.createElement("canvas").getContext("2d");function z(s){return t2?(t2.font=`600 100px ${s2}`,t2.measureText(s).width/100):s.length}var _=(s,e,t)=>`font-size:${Math.max(1,Math.min(t,e/z(s))).toFixed(2)}em`,c2=.55;function D(s,e){let t=Math.max(c2,Math.min(1,e/(s+.1)));return t<1?`width:${100/t}%;transform:scaleX(${t})`:""}var E1=(s,e)=>D(Math.max(...s.split(/[\s-]/).map(z))*1.05,e);var s3=v`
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

    --body-font: ${b1(s2)};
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
`;var N4=v`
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
`,c3=[s3,N4];var r3=["barn-owl","cat","rabbit-head","hedgehog","squirrel","duck","goose","pig","penguin","bull","donkey","deer","boar","badger","mouse","bat","butterfly","seagull","sparrow","hummingbird","dolphin","flamingo","sitting-dog","turtle"];var l3=["wolves","piper","white_wolf","serial_killer","mafia"];var m=["M179.3 38.94C154.7 77.7 142.7 139.7 168.4 185.9l-16.3 9.2c-6.7-11.9-11.2-24.4-13.9-37.2c-34.5-6.3-69.42-7.5-104.98-2.1c34.07 10.1 52.77 23.7 76.68 46.7c-26.82 9.7-60.25 30.2-92.93 70.2c35.47-8.8 64.83-11.5 89.43-6.3c-36.94 22.5-64.06 56.1-88.34 114.1c35.9-17.2 64.89-18.8 102.94-18.8c-23.07 32.7-35.27 77.2-36.31 112.8c24.51-26 57.61-60.2 87.21-79c3 29.9 15 58.3 35.9 85.3c-.2-43.9 10.3-88.3 31.6-133.4c-18.8 9-32.4 18.1-49.9 29.3c6.2-27.9 12.4-55.8 18.7-83.7c-23.3 2.4-39 10-60.5 18.5c16.3-33.1 32.7-66.1 49.1-99.2l16.8 8.3l-28.4 57.4c18.4-4.4 28.7-4.1 45.7-1.3c-4.5 20.4-9 40.7-13.6 61c65.3-36.2 148.3-45.9 226.7-50c7.6-12.9 13.8-24.2 18.8-34.8l-6.3-24.4l-24.4 30.8l-7.8-27.5l-22.5 29.2l-7.5-26.1l-23.9 31.5l-7.7-28.2l-23.8 31.4l1.2-41.1l22.6-42.7l7.6 28.3l23.9-31.5l7.6 28.2l23.5-30l6.5 26.9l24.5-30.8l7.8 27.5l24.6-32c2.3-10.8 4.6-22.4 7.4-35.7c-55.5-3.7-106.3 4.8-154 9.8c-38-20.8-80.8-26.8-121.9-18.5c-13.6-29.69-27.2-59.38-40.9-89.06M325.5 158.3c-4.5 14.2-13 18.3-24.7 20.6c-16.1-4.4-28.3-15.5-34.4-30.2c20.4-3.8 42.4 3.4 59.1 9.6","M254.563 20.75c-42.96 0-85.918 16.387-118.688 49.156c-65.54 65.54-65.852 172.15-.313 237.688c65.54 65.54 172.15 65.226 237.688-.313c65.54-65.538 65.54-171.835 0-237.374c-32.77-32.77-75.728-49.156-118.688-49.156zm-.157 18.47a149.3 149.3 0 0 1 74.313 19.968c-13.573-3.984-26.266-2.455-34.22 5.5c-14.437 14.437-7.796 44.485 14.813 67.093c22.608 22.61 52.625 29.22 67.062 14.782c8.523-8.522 9.706-22.468 4.594-37.125c36.352 57.684 29.586 134.6-20.69 184.875c-29.158 29.16-67.353 43.773-105.56 43.813c9.436-2.3 17.762-6.732 24.436-13.406c28.885-28.886 15.64-88.954-29.594-134.19c-45.234-45.233-105.302-58.51-134.187-29.624c-4.052 4.052-7.266 8.723-9.688 13.875c3.092-33.537 17.473-66.222 43.157-91.905c29.198-29.2 67.384-43.737 105.562-43.656zM386.97 319.28c-.205.206-.39.422-.595.626c-72.78 72.78-191.252 73.155-264.03.375c-.278-.275-.54-.565-.814-.842c-11.987 9.483-18.81 20.384-18.81 32c0 36.523 67.315 66.125 151.343 66.125s152.093-29.6 152.093-66.125c0-11.68-6.97-22.637-19.187-32.157zm39.717 54.564c-22.225 32.29-91.192 55.906-172.625 55.906c-81.172 0-149.954-23.46-172.406-55.594c-12.638 11.3-19.72 24.052-19.72 37.563c.002 46.928 85.546 85.03 192.064 85.03s192.97-38.1 192.97-85.03c0-13.637-7.313-26.498-20.283-37.876z","M48.906 19.656v10.782c0 103.173 10.53 206.07 41.313 289.53c30.78 83.463 82.763 148.094 164.53 170.563l2.188.626l2.25-.5c89.686-19.12 142.322-84.028 171.187-168.344S465.78 133.657 465.78 30.438v-10.78l-10.655 1.53C323.26 39.954 191.452 40 59.595 21.188l-10.69-1.53zM67.75 41.03c63.242 8.536 126.495 12.792 189.75 12.782v184.532h174.78c-4.905 27.572-11.31 53.747-19.592 77.937c-27.348 79.884-73.757 137.33-155.157 155.564c-.008-.003-.02.003-.03 0v-233.5H86.53c-12.87-60.99-18.277-128.81-18.78-197.313z","m89.594 18.094l-10.75 10.75l.03.03l27.532 333.563l-83.03 92.938l33.25 33.25l90.155-80.563l336.19 24.907l.186.186l.156-.156h.032v-.03l10.562-10.564c-1.676-1.676-3.122-3.437-4.687-5.156c-21.332-25.55-25.416-63.24-35.47-109.125c-8.323-37.99-21.225-81.042-53.094-125.03l-38.062 50.81c.005.008-.005.026 0 .032c28.988 36.074 46.027 67.766 59.72 96.25c15.017 31.247 26.122 59 44.467 83.688L165.314 391.5L337.53 237.594l64.376-85.97l-41.53-41.53l-85.907 64.312L122.81 344.094L98.156 45.25c24.68 18.33 52.425 29.426 83.656 44.438c28.49 13.693 60.2 30.72 96.282 59.718l50.812-38.062c-43.99-31.86-87.04-44.736-125.03-53.063C157.987 48.224 120.3 44.113 94.75 22.78c-1.72-1.564-3.48-3.01-5.156-4.686m317.03.312c-3.385.028-6.862.406-10.28.97c-4.558.75-8.992 1.837-12.813 3.093c-3.82 1.254-6.776 2.302-9.717 4.624a7.18 7.18 0 0 0-2.72 6.187l5.032 62.345a7.18 7.18 0 0 0 2.063 4.53l33.656 33.626a7.18 7.18 0 0 0 4.5 2.095l62.344 5.03a7.18 7.18 0 0 0 6.218-2.718c2.335-2.944 3.367-5.895 4.625-9.718c1.26-3.824 2.343-8.255 3.095-12.814c.752-4.56 1.18-9.198.875-13.625c-.305-4.425-1.012-8.99-4.844-12.81L422.78 23.343c-3.822-3.824-8.384-4.54-12.81-4.844a44 44 0 0 0-3.345-.094zm.126 14.375a30 30 0 0 1 2.25.064c2.404.165 3.74.915 3.72.78l65.655 65.657c-.138-.023.616 1.318.78 3.72c.19 2.746-.062 6.526-.686 10.313c-.626 3.786-1.595 7.62-2.595 10.656c-.412 1.25-.524 1.272-.938 2.186l-54.78-4.375l-29.938-29.936l-4.376-54.813c.913-.41.94-.495 2.187-.905c3.037-.998 6.872-1.97 10.658-2.594c2.84-.466 5.662-.728 8.062-.75zm-47.97 120.44l-18.936 31.593l-204.5 204.468l-8.844-.655l-1.188-14.563l201.875-201.906l31.594-18.937z","M254.656 18.344c-130.276 0-235.97 105.693-235.97 235.97c.002 25.49 4.078 49.986 11.564 72.936c38.363-12.022 76.732-21.103 115.094 0l86.687-23.53l-21.718-11.564c-2.516-58.148-.82-90.49 9.813-123.03L160.5 192.718c20.212-31.087 48.12-49.398 75.53-64.814c-1.944-48.208-52.63-51.764-101.06-47.75l102.31-35.062l61.095 44.968c14.093-11.636 24.928-25.64 30.03-44.968c12.954 28.392 11.902 67.482-15.28 86.03c8.56 18.695.783 43.07-18.563 49.845L330 227.655l67.75 31.125l91.97-24.936c-10.383-120.703-111.684-215.5-235.064-215.5m38.25 191.375c-20.026 11.44-30.87 32.635-23.844 62.31l28.188 14l72.375-19.624l-49.563-22.75l-2.125-.97l-1.437-1.874l-23.594-31.093zM490.626 253L322.5 298.563l41.594 20.687l-42.594 80.53l-15.625-2.124l16.75 56.688l-48.688-47.438l18.438 62.5L220.125 399l14.78-11.063l-52.53-7.187l73.063-64l-106 28.75c-6.286 43.902-35.572 59.558-68.5 68.03c43.135 46.707 104.988 75.908 173.718 75.908c130.276 0 235.97-104.847 235.97-235.125z","M319 35.375c-27.305-.247-52.415 19.47-62.063 46.094c-9.726-26.856-35.196-46.656-62.78-46.064c-15.11.325-30.85 6.764-45 21.532c-11.47 11.968-17.863 27.782-24.407 43.75c-15 22.49-35.066 39.27-64.156 45.874c7 6.374 14.63 9.69 22.656 11.063c-14.192 7.828-33.583 12.154-61.28 10.78c20.528 26.327 52.643 35.282 86.28 34.532c60.716-2.34 91.448-33.326 109.438-64.875l16.218 9.25c-20.387 35.754-59.15 71.513-127.28 74.094v.72c0 6.067 1.32 13.4 3.686 21.686l-.25-.468l29.5 114.875l4.625-38.626c17.095 31.46 37.67 64.792 56.532 93.97l1.624-46.127c5.83 38.514 20.68 73.426 39.062 106.97c9.337 13.507 15.25 21.78 15.25 21.78s6.953-9.693 17.875-25.562c.07-.1.152-.213.22-.313c20.76-32.818 38.056-67.256 46.438-105.906l-1.063 37.438c9.342-14.666 18.923-30.088 28.156-45.656v28.468l40.533-104.125c9.877-21.585 16.512-40.562 17.656-54.342c-65.713-7.917-111.206-41.86-132.314-78.875l16.22-9.25c19.702 34.552 66.54 68.93 138.312 71.062c15.085-.3 29.905-3.623 45.593-11.313c-14.823.118-27.478-1.08-38.53-3.437c23.34-5.136 43.576-16.795 56.125-37.97c-102.54 21.26-90.343-61.02-127.188-99.468c-14.37-14.994-30.37-21.424-45.687-21.562z","M281.49 19.312c-25.16.153-60.41 33.046-86.097 68.937a143 143 0 0 1 11.492 10.948c9.436 10.03 18.148 21.76 26.144 34.612c11.52-18.005 23.463-33.81 35.724-46.87c19.07-20.313 39.165-34.398 60.04-38.75c-12.726-17.32-28.263-28.186-47.304-28.878zm62.834 45.406q-1.244.006-2.506.04l-.062.003l-.063.003c-18.105.263-38.738 12.047-59.816 34.498c-21.08 22.452-42.23 55.034-61.672 94.063c-28.845 57.905-53.972 129.98-71.225 204.586c5.495 10.445 12.004 20.354 20.075 29.96c4.482-18.25 14.135-38.246 32.02-51.773l11.165-8.445l3.05 13.664c1.618 7.257 7.71 21.177 15.42 34.185c5.756 9.713 12.564 19.186 18.634 25.864c13.73-16.182 20.832-43.925 28.193-62.412l4.42-11.097l9.45 7.308c10.392 8.04 19.526 19.733 26.765 31.813c3.71 6.193 6.887 12.395 9.336 18.402c12.077-14.887 20.38-32.92 27.04-51.215c-5.102-12.048-10.1-24.147-14.43-36.09c-6.996-19.307-12.32-38.26-13.337-56.4c-1.015-18.14 2.522-35.792 13.533-50.525c7.97-10.666 18.658-17.79 30.794-17.98c12.137-.187 23.963 6.146 35.348 17.265c18.01 17.59 36.405 48.284 55.545 94.338c1.338-54.69-3.184-113.508-17.436-161.142c-8.99-30.052-21.805-55.49-38.615-72.785c-16.285-16.753-35.92-26.245-61.626-26.125zm-205.11 18.18c-4.463.04-8.997.646-13.614 1.85c-47.61 12.428-68.494 50.477-77.536 97.667c-4.09 21.355-5.4 44.255-5.253 66.65q2.336.055 4.602.368c1.754-6.153 3.62-12.048 5.688-17.498c4.876-12.862 10.612-23.867 19.453-31.336c8.84-7.47 21.574-9.996 34.144-5.492c26.76 9.59 40.14 35.794 45.24 66.176c2.492 14.844 3.214 31.024 2.723 47.744c14.29-44.75 31.076-86.877 49.434-123.73c5.95-11.945 12.066-23.322 18.32-34.076c-8.792-15.234-18.415-28.824-28.64-39.692c-15.944-16.95-32.47-27.154-50.124-28.486q-2.206-.166-4.437-.146zm232.173 148.27c-5.544.085-10.803 2.923-16.655 10.753a49 49 0 0 0-3.164 4.817c7.204 9.21 14.374 19.512 21.377 30.682a40.5 40.5 0 0 1 12.393-2.665c-1.107-12.588-2.46-26.452-4.14-40.98c-3.758-1.902-7.04-2.65-9.81-2.608zm-329.56 35.87c-12.81 0-23 10.19-23 23s10.19 23 23 23c12.808 0 23-10.19 23-23s-10.192-23-23-23m345.75 25.652c-12.808 0-23 10.19-23 23s10.192 23 23 23c12.81 0 23-10.19 23-23s-10.19-23-23-23m82.597 56.465c-12.81 0-23 10.19-23 23s10.19 23 23 23s23-10.19 23-23s-10.19-23-23-23m-99.31 32.643c-8.713 23.945-20.526 48.82-41.428 67.93l-12.512 11.437l-2.465-16.77c-.916-6.226-5.35-17.525-11.728-28.167c-3.786-6.32-8.287-12.394-12.898-17.62c-6.213 19.202-14.643 45.832-34.68 62.348l-5.763 4.75l-5.73-4.787c-10.268-8.58-20.073-22.133-28.435-36.24c-5.068-8.55-9.358-17.036-12.623-24.948c-11.832 14.45-17.72 34.36-18.62 48.398l-1.246 19.457l-14-13.568c-18.337-17.774-30.744-36.71-40.152-56.956l-11.453 48.67c-.337 5.734-.657 12.613-.34 18.48c.332 6.097 2.332 10.952 1.98 10.55c4.148 4.767 20.086 11.37 42.304 14.553c22.218 3.185 50.507 4.065 80.176 2.844c59.338-2.44 124.766-13.612 159.164-29.15c4.968-2.245 13.87-15.99.5-35.91l-.014-.02z","M343.313 22.22c-57.33 0-61.26 36.153-91.125 54.874C154.782 42.52 133.115 221.496 169.844 330c-15.396 31.924-30.736 75.9-43.813 134.906c56.828 30.66 119.124 38.655 182.22 9.906c-6.2-37.715-14.18-68.858-21.97-95.375c25.025-12.63 59.594-14.573 86.5 14.407c.24-28.626-19.022-40.956-40.53-42.25l-22.03-47.313c42.606-45.056 74.38-100.18 57.905-157.06c-10.303-38.45 58.203-62.225 122.344-53.75c-24.523-21.164-55.99-30.482-85.845-33.876c-8.843-21.763-32.616-37.375-61.313-37.375zm10.968 21.936c9.808 0 17.783 7.944 17.783 17.75s-7.974 17.75-17.782 17.75s-17.75-7.943-17.75-17.75c0-9.806 7.945-17.75 17.75-17.75zm-58.092 274.25l16.28 34.938c-11.62 2.698-22.325 8.217-29.312 15.687c-3.298-10.84-6.498-20.903-9.47-30.28a500 500 0 0 0 22.502-20.344z","M18.188 22.906v26.72l55.374 54.03a113 113 0 0 1 15.313-15.47L22 22.907zm323.03 57.875c-33.02.364-67.89 19.083-88.468 59.032L244.406 156l-8.28-16.22c-26.002-50.874-67.868-64.366-104.157-53.874C95.68 96.4 64.62 131.9 63.874 185.97c-.792 57.587 33.99 92.34 73.313 130.686c34.784 33.92 72.897 70.298 85.812 125.313c25.558-33.53 54.225-61.36 81.72-86.658l-77.564-75.406h-.03v-.03c-6.18-6.055-8.758-14.43-7.69-21.72c1.07-7.29 4.987-13.397 10-18.03c5.016-4.635 11.31-7.964 18.408-8.876a26 26 0 0 1 5.47-.125c5.57.47 11.283 2.727 15.75 7.094c.005.005.024-.007.03 0l77.812 75.655l.063.063l.03.03c.452.453.897.87 1.344 1.313c.984-.926 1.995-1.855 2.97-2.78c43.534-41.35 74.882-79.595 75.655-133.78c.826-57.986-30.668-89.133-68.22-96.376a87 87 0 0 0-14.344-1.53a87 87 0 0 0-3.187-.033zm-90.124 168.907c-.28.018-.565.054-.875.094c-2.48.32-5.677 1.83-8.095 4.064s-3.896 5.01-4.188 7c-.29 1.978-.197 3.274 2.22 5.656l.03.03l77.844 75.658l.033.03c27.01 26.466 41.222 44.93 40.906 64.157c-.16 9.614-4.967 18.253-12.033 24.844c-3.662 3.415-7.95 6.473-12.78 9.374C377.94 466.61 439.006 489.682 491.25 495c-1.076-50.902-26.66-107.724-55.156-150.97c-1.19 2.483-2.446 4.96-3.906 7.314c-4.697 7.568-11.49 14.616-21.22 17.25c-9.727 2.633-20.91.464-33.28-6.188c-12.35-6.638-26.502-17.825-43.813-35.125l-.094-.092l-77.75-75.594H256c-1.606-1.574-2.94-2.032-4.906-1.906z","M254.099 398.327c16.732 0 30.316 18.543 30.316 41.373c0 22.84-13.584 41.38-30.316 41.38c-16.733 0-30.317-18.54-30.317-41.38c0-22.83 13.584-41.373 30.317-41.373m-27.516-5.406h-49.465c-49.533-30.225-33.994-49.279 7.728-66.016l-4.212 32.186l20.952 2.314l9.78-68.932h85.465l9.78 68.932l20.952-2.314l-4.211-32.186c41.721 16.737 57.26 35.791 7.727 66.016h-49.465c-7.937-7.137-17.582-11.26-27.515-11.26s-19.579 4.123-27.516 11.26m70.83-118.782h-86.629l-13.669-28.059c37.989-10.441 75.978-11.833 113.967 0zm-96.147-48.053c12.531-2.997 25.063-5.048 37.594-6.035l-5.238-25.215l17.659-3.374l4.175-32.979l-68.141 3.578zm60.953-6.615l17.407-147.765l20.757.904l2.521 83.381l32.468-1.705l2.501 20.634l-34.2 6.533L305 225.348a202 202 0 0 0-42.781-5.877m104.716-42.569l12.944-52.209l-16.177-4.011l-12.944 52.209zm-87.65-126.778l55.441-4.263l-1.277-16.618l-55.442 4.263z","M254.1 18.63c-81.4 0-231.43 155.97-171.63 300.77c8 25.3 27.83 50.4 49.13 77.1c24.4 30.6 51.6 63.2 68.7 96.9h20.5c-18.1-39.8-48.5-75.9-74.6-108.6c-27.4-34.3-48.73-65.2-48.73-87.9c.1-9.1 2.23-18.1 5.53-26.3c23-61.4 114-119.7 148.5-135l3.6-2l3.9 1.3c60.9 20.9 129.3 66.7 154 135.7c4.1 11.7 5.9 18 5.6 27.3c-.5 15.8-24.5 54.7-55 88.7c-29.1 32.4-62.4 67.7-80 106.7h20.5c16.8-32.2 46.2-64 73.3-94.2c23.2-25.6 45.3-50 54.9-74.8c52.9-124-99.2-305.67-178.2-305.67m.8 135.47c-38.7 21.5-85.1 52.2-113.7 88.2c9.7 83 59 146.1 118.3 146.1c59.2 0 108.3-62.7 118.2-145.3c-28.9-42.1-78-72.9-122.8-89m-58.3 83h2.4c13.1.1 26.1 2.7 39.1 7.4c-16.8 40.6-59 42-78.1 0c12.2-4.8 24.4-7.2 36.6-7.4m124.9 0c13-.1 26 2.3 39.1 7.4c-19.2 42-61.3 40.6-78.2 0c13.1-4.7 26.1-7.3 39.1-7.4","M255.563 22.094c-126.81 0-229.594 102.784-229.594 229.594c0 25.4 4.132 49.846 11.75 72.687c40.154-24.203 76.02-41.17 107.56-52.03c-35.752 5.615-66.405 23.66-109.843 4c31.552-27.765 87.682-65.842 138.532-71.658c26.58-21.615 68.113-43.962 89.655-37.28c30.492-26.873 67.982-61.093 108.125-85.75c10.667 16.156 17.124 35.94 12.563 57.874c-80.37 20.205-61.692 148.928 13.468 67.44c6.348 13.064 9.41 26.665 9.095 41.436c-32.675 33.83-66.97 63.026-101.938 87.906c.466 23.99-5.605 52.915-19 84.813c-5.635 13.42-7.33 36.406 22.875 53.97c101.14-24.012 176.375-114.924 176.375-223.408c0-126.81-102.815-229.593-229.625-229.593zm3.312 164.375c-17.835 2.22-32.794 9.046-45.844 18.968c12.083-.036 25.612 2.882 37.5 6.156c6.208-6.698 10.236-18.52 8.345-25.125z","M416.833 424.997a51.54 51.54 0 0 0-13.354 22.973l-78.98-78.98l44.972-44.97l78.98 78.978a51.54 51.54 0 0 0-22.974 13.354zm-209.087-202.24l-86.28-97.65l97.653 86.277l90.77 80.19l14.927-14.927c-90.534-99.383-137.713-167.87-176.19-212.085c0 0-39.608 13.795-122.627-38.08c0 0 7.062 120.442 252.034 296.948l9.913-9.913zm155.22 82.16a14.43 14.43 0 0 0-20.37-20.37l-57.57 57.567a14.43 14.43 0 0 0 20.37 20.37zM486 429.15a33.746 33.746 0 0 0-47.722 0l-8.646 8.647a33.746 33.746 0 0 0 0 47.722z","M25 49v38h30V49zm48 0v38h30V49zm48 0v38h30V49zm48 0v38h30V49zm48 0v38h30V49zm48 0v38h30V49zm48 0v38h30V49zm48 0v38h30V49zm48 0v38h30V49zm48 0v38h30V49zM25 105v30h462v-30zm0 48v264.824c7.76-8.745 17.86-18.918 30-30.197V153zm48 0v218.402c9.233-8.09 19.286-16.572 30-25.295V153zm48 0v178.73a1349 1349 0 0 1 30-22.843V153zm48 0v142.795a1368 1368 0 0 1 15.87-11.19c4.66-3.233 9.38-6.454 14.13-9.666V153zm48 0v109.975a1243 1243 0 0 1 30-18.998V153zm48 0v80.164a1008 1008 0 0 1 30-16.97V153zm48 0v53.67a776 776 0 0 1 30-14.63V153zm48 0v31.078c10.065-4.28 20.08-8.24 30-11.805V153zm48 0v13.2c10.142-3.19 20.155-5.935 30-8.18V153zm78 16.24c-9.602.487-19.63 1.73-30 3.65V191h30zm-48 7.56c-9.776 2.42-19.793 5.358-30 8.762V207h30zm-48 15.167c-9.883 3.725-19.9 7.835-30 12.277V223h30zm-48 20.51a829 829 0 0 0-30 14.966V255h30zm-48 24.656a1040 1040 0 0 0-30 17.22V287h30zm-48 28.176a1203 1203 0 0 0-30 19.262V319h30zm-48 31.424c-1.29.887-2.588 1.772-3.87 2.66a1352 1352 0 0 0-26.13 18.6V351h30zm-48 34.62a1296 1296 0 0 0-30 23.353V383h30zm-48 38.087c-10.922 9.127-20.983 17.888-30 26.09V431h30zm-48 43.08c-7.535 7.413-13.883 14.104-18.77 19.787c-4.14 4.81-7.254 8.933-9.14 11.953S25 449.563 25 448v15h30z","M319.61 20.654c13.145 33.114 13.144 33.115-5.46 63.5c33.114-13.145 33.116-13.146 63.5 5.457c-13.145-33.114-13.146-33.113 5.457-63.498c-33.114 13.146-33.113 13.145-63.498-5.459zM113.024 38.021c-11.808 21.04-11.808 21.04-35.724 24.217c21.04 11.809 21.04 11.808 24.217 35.725c11.808-21.04 11.808-21.04 35.724-24.217c-21.04-11.808-21.04-11.808-24.217-35.725m76.55 56.184c-.952 50.588-.95 50.588-41.991 80.18c50.587.95 50.588.95 80.18 41.99c.95-50.588.95-50.588 41.99-80.18c-50.588-.95-50.588-.95-80.18-41.99zm191.177 55.885c-.046 24.127-.048 24.125-19.377 38.564c24.127.047 24.127.046 38.566 19.375c.047-24.126.046-24.125 19.375-38.564c-24.126-.047-24.125-.046-38.564-19.375m-184.086 83.88a96 96 0 0 0-3.492.134c-18.591 1.064-41.868 8.416-77.445 22.556L76.012 433.582c78.487-20.734 132.97-21.909 170.99-4.615V247.71c-18.076-8.813-31.79-13.399-46.707-13.737a91 91 0 0 0-3.629-.002zm122.686 11.42a209 209 0 0 0-8.514.098c-12.81.417-27.638 2.215-45.84 4.522v177.135c43.565-7.825 106.85-4.2 171.244 7.566l-39.78-177.197c-35.904-8.37-56.589-11.91-77.11-12.123zm2.289 16.95c18.889.204 36.852 2.768 53.707 5.02l4.437 16.523c-23.78-3.75-65.966-4.906-92.467-.98l-.636-17.805c11.959-2.154 23.625-2.88 34.959-2.758m-250.483 4.658L60.54 313.002h24.094l10.326-46.004H71.158zm345.881 0l39.742 177.031l2.239 9.973l22.591-.152l-40.855-186.852zm-78.857 57.82c16.993.026 33.67.791 49.146 2.223l3.524 17.174c-32.645-3.08-72.58-2.889-102.995 0l-.709-17.174c16.733-1.533 34.04-2.248 51.034-2.223m-281.793 6.18l-6.924 30.004h24.394l6.735-30.004H56.389zm274.418 27.244c4.656.021 9.487.085 14.716.203l2.555 17.498c-19.97-.471-47.115.56-59.728 1.05l-.7-17.985c16.803-.493 29.189-.828 43.157-.766m41.476.447c8.268.042 16.697.334 24.121.069l2.58 17.74c-8.653-.312-24.87-.83-32.064-.502l-2.807-17.234a257 257 0 0 1 8.17-.073m-326.97 20.309l-17.985 77.928l25.035-.17l17.455-77.758H45.313zm303.164 11.848c19.608-.01 38.66.774 56.449 2.572l2.996 20.787c-34.305-4.244-85.755-7.697-119.1-3.244l-.14-17.922c20.02-1.379 40.186-2.183 59.795-2.193m-166.606 44.05c-30.112.09-67.916 6.25-115.408 19.76l-7.22 2.053l187.759-1.27v-6.347c-16.236-9.206-37.42-14.278-65.13-14.196zm134.41 6.174c-19.63.067-37.112 1.439-51.283 4.182v10.064l177.594-1.203c-44.322-8.634-89.137-13.17-126.31-13.043zM26 475v18h460v-18z","M220.41 35.389c-.584-.175-9.216 1.425-18.76 7.976c-8.948 6.143-18.914 15.31-27.283 25.137l.34.268c-6.134 7.797-13.129 16.816-17.613 25.767c-4.485 8.951-6.294 17.19-3.989 24.71l-17.209 5.274c-4.144-13.518-.522-26.817 5.104-38.046c2.208-4.408 4.753-8.587 7.398-12.52C105.378 74.11 62.33 71.25 18 66.748v409.828a265 265 0 0 1 24.8-19.922l1.901-1.345l2.313-.254c24.034-2.65 55.821-6.651 84.908-15.803c29.086-9.152 54.934-23.401 68.633-45.191l2.558-4.073l4.809-.134c91.21-2.547 140.126-19.862 193.652-50.153c.126-.095.252-.199.377-.295c-6.874-.376-14.493-.65-22.334-.617c-20.444.086-42.1 3.08-51.367 8.973l-9.658-15.188c16.106-10.242 39.29-11.694 60.949-11.785c15.73-.066 30.683 1.026 40.254 1.797c6.938-7.739 13.533-16.503 19.18-25.514c5.066-8.086 9.33-16.386 12.537-24.177c-3.821-.55-7.395-1.642-10.633-3.258c-8.283-4.134-14.026-11.447-16.754-19.596c-3.827-11.432-2.087-24.798 5.268-35.777l-64.641-23.35l.277-6.598c.396-9.422-6.387-27.053-14.601-34.712c-21.568-20.112-46.91-21.58-78.06-33.93l-3.554-1.408l-1.453-3.536c-10.662-25.924-17.06-44.024-23.47-55.5c-6.412-11.475-11.574-16.287-23.48-19.841zm-5.808 20.82l9.84 15.072c-29.07 18.978-29.771 34.937-31.23 51.65l-17.93-1.562c1.5-17.208 5.882-43.33 39.32-65.16M119.6 135.473l8.119 16.064c-42.266 21.357-60.741 47.237-65.88 70.451c14.366-11.279 29.7-17.184 50.218-16.46l15.238.538l-7.834 13.08c-17.268 28.834-22.552 42.534-26.24 59.696c4.017-1.528 8.007-2.635 12.119-2.979c9.78-.818 19.142 2.28 29.105 7.746l9.5 5.211l-6.869 8.383c-9.978 12.178-13.966 20.02-15.224 27.56c-.477 2.856-.454 5.974-.198 9.333c2.711-2.798 5.58-5.305 8.942-7.198c9.125-5.137 19.745-5.825 33.097-4.632l-1.601 17.927c-11.9-1.063-18.132-.162-22.666 2.391s-8.91 7.798-14.88 18.39l-11.05 19.614l-5.516-21.826c-3.535-13.99-5.842-25.216-3.882-36.961c1.486-8.91 5.434-17.37 12.002-26.742c-3.422-1.103-6.376-1.5-9.258-1.258c-5.244.439-11.572 3.057-20.965 9.203l-17.365 11.361l3.572-20.441c4.283-24.513 7.539-40.242 23.588-69.49c-14.037 2.56-23.415 10.322-37.408 25.492l-13.442 14.57l-2.12-19.709c-3.829-35.558 16.816-78.954 76.898-109.314m143.707 26.976c17.788 7.852 39.24 14.301 56.859 16.617l3.707 17.616c-3.852.81-7.24.644-10.861.07c-1.363 9.026-9.537 15.736-18.74 15.736c-10.089 0-18.946-8.06-18.946-18.396c0-2.45.511-4.766 1.404-6.883c-8.85-3.702-23.717-6.978-28.798-14.723c5.796-2.514 14.755-10.553 15.375-10.037M443.633 225.4c-3.758 6.287-4.294 13.381-2.438 18.928c1.396 4.17 3.941 7.317 7.721 9.203c2.142 1.07 4.803 1.797 8.147 1.823c.303-1.51.546-2.968.707-4.348c-.926-6.793-6.555-16.61-14.137-25.606","M255.09 18.86c-130.132 0-235.623 105.494-235.623 235.626c0 84.973 44.984 159.43 112.43 200.88c14.953-22.123 13.717-21.136 48.6-77.26c21.414-38.628 20.04-74.27-22.66-88.32c-13.658-.257-27.487.71-41.448 2.927c-22.745 5.586-50.66-6.618-51.222-36.61a46 46 0 0 1 .092-3.73c-21.47-22.6-32.702-54.923 12.898-92.437c-6.554 20.953 3.874 42.603 17.756 57.77c15.2-3.285 32.288 1.147 41.88 13.657c15.223 13.387 35.603 23.558 57.18 29.81c10.085-.365 13.446-4.833 12.272-12.07c-17.327-20.6-35.87-40.278-60.72-57.124l.044-.02c-9.16-6.218-15.632-16.466-15.898-30.747c-.132-7.072 1.296-13.21 3.85-18.404c-14.227-31.065-10.31-69.364 50.074-82.162c-12.275 19.684-18.508 42.767-13.102 61.122c19.572.108 38.916 12.51 39.39 37.94c.045 2.343-.08 4.58-.35 6.714c.955 20.638 6.118 44.463 19.796 63.658c15.14 9.386 26.987 3.992 29.195-19.287c-2.648-14.616-8.253-29.283-15.043-40.856c-4.338-5.84-7.065-13.325-7.236-22.473c-.346-18.527 9.996-30.658 23.357-36.117c8.393-26.624 25.813-51.97 62.09-51.82c9.562.04 20.432 1.85 32.79 5.876c-24.775 6.92-40.92 31.886-47.98 54.547c5.902 6.206 9.753 14.85 9.962 26.01c.213 11.37-3.444 20.278-9.3 26.73c-27.204 48.83-18.264 110.228-3.57 123.715c13.62 12.504 33.32 13.96 52.594 11.05c18.115-4.19 39.13 2.665 46.962 21.167c19.762-3.8 37.956-19.148 44-44.406c22.82 62.056-13.624 84.83-50.19 86.776c-13.702 15.047-39.383 16.668-55.782 4.897l-.016.062c-.13-.12-.256-.23-.387-.348a36 36 0 0 1-5.175-4.656c-16.557-14.848-31.98-27.53-47.752-38.182c-28.103-.547-64.258 100.626-62.58 155.586a238 238 0 0 0 28.82 1.757c130.132 0 235.625-105.492 235.625-235.624S385.222 18.86 255.09 18.86","M259.125 16.938L216.22 128.094L97.343 164.25l106.53-4.22l-36.436 94.407L270.156 106.25l50.22 64.406l-61.25-153.72zm50.406 63.687l36.376 102.28l-102.344-6.75l172.063 53.876l-46.5 67.126l128.47-104.28l-116.94-7.69l-71.124-104.56zm-123.467 98.97L20.97 190.437l87.936 71.375l-.375 127.125l27.75-104.907l82.345 66.845L109.345 207.5l76.718-27.906zm71.156 18.968c-22.404 0-44.817 25.943-67.22 77.875c43.462 77.53 88.133 86.365 134.438 0c-22.403-51.93-44.816-77.875-67.22-77.875zm.405 15.687c11.05 8.62 19 30.54 19 56.438c0 25.896-7.95 47.818-19 56.437c-11.05-8.62-19-30.54-19-56.438c0-25.896 7.95-47.818 19-56.437m82.53 10.594l5.19 180.22L266.75 383l140.47 87.438l-30.408-111.313l73.563-103.47l-82.875 69.376l-27.344-100.186zM152.94 309.03l-43.594 159.595l98.906-61.53l120.656 39.436l-90.5-58.217l87.094-54.188l-171.22 56.53l-1.343-81.624z","M141.22 16.563c3.515 67.68 1 131.198-4.126 193.78l-23.625-12.312l14.374 41.595L66.5 215.47l53.03 54.093l-41.28 2.78c30.542 19.568 68.55 32.376 90.72 59.532c27.797 39.67 43.262 79.654 44.75 155.625c22.76 10.636 51.078 10.06 71.593 0c4.882-78.093 15.104-113.097 43.03-154.78c.038-.056.09-.102.126-.158c22.083-27.63 60.45-40.486 91.25-60.218l-41.25-2.78l53-54.095l-61.314 24.155l14.375-41.594l-22.25 11.626c-10.843-61.14-19.04-122.3-16.436-183.437c-28.406 44.014-51.705 99.365-63.78 150.5l-18.19-4.282c3.06-12.948 6.76-26.1 11.063-39.25c-17.632-2.987-35.196-3.496-52.812-1.125c4.92 12.803 9.39 26.1 13.28 40l-18 5.03C200.25 115.816 171.18 66.398 141.22 16.564zm46.75 244.375c9.412-.07 19.09 5.25 28.718 15.25c18.017 18.714 14.723 47.67-.907 70.53c2.77-40.466-15.15-63.874-51.905-72.5c7.7-8.95 15.788-13.218 24.094-13.28m126.593 0c7.47.056 14.662 3.535 21.375 10.75l-.688 3.25c-35.184 9.16-53.046 32.384-51.938 71.78c-14.707-22.86-16.835-51.816 1.938-70.53c10.03-10 19.902-15.32 29.313-15.25","M256 16c-36.446 0-73.264 13.433-139.97 40h279.94C329.263 29.433 292.445 16 256 16M95.344 72L64 448c56 28 112 31.5 168 31.938V240H112v-48h288v48H280v239.938C336 479.5 392 476 448 448L416.656 72zm64.875 88a8 8 0 0 1 7.78 8a8 8 0 0 1-16 0a8 8 0 0 1 8.22-8m48 0a8 8 0 0 1 7.78 8a8 8 0 0 1-16 0a8 8 0 0 1 8.22-8m48 0a8 8 0 0 1 7.78 8a8 8 0 0 1-16 0a8 8 0 0 1 8.22-8m48 0a8 8 0 0 1 7.78 8a8 8 0 0 1-16 0a8 8 0 0 1 8.22-8m48 0a8 8 0 0 1 7.78 8a8 8 0 0 1-16 0a8 8 0 0 1 8.22-8M248 240v240q4 .002 8 0c4-.002 5.333.002 8 0V240zm-120 48h16v16h-16zm32 0h16v16h-16zm32 0h16v16h-16zm112 0h16v16h-16zm32 0h16v16h-16zm32 0h16v16h-16zm-240 32h16v16h-16zm32 0h16v16h-16zm32 0h16v16h-16zm112 0h16v16h-16zm32 0h16v16h-16zm32 0h16v16h-16zm-240 32h16v16h-16zm32 0h16v16h-16zm32 0h16v16h-16zm112 0h16v16h-16zm32 0h16v16h-16zm32 0h16v16h-16z","M258.063 19.5c-117.45 0-215.188 85.162-234.844 197.03l-.44.345l.314.406a239 239 0 0 0-3.032 25.814c4.73-4 9.484-7.87 14.25-11.625l.063.06c146.48-115.9 305.707-112.07 447.344 0l.03-.03c4.787 3.76 9.572 7.615 14.313 11.625a238 238 0 0 0-3.032-25.875l.283-.375c-.135-.106-.272-.206-.407-.313C473.26 104.68 375.522 19.5 258.062 19.5zm0 18.688c101.242 0 186.342 68.277 211.906 161.343c-66.862-46.73-138.216-70.87-210.064-71.31c-72.09-.444-144.657 22.953-213.72 71.25c25.59-93.032 110.66-161.282 211.876-161.282zm1.843 126.906c-19.728-.138-39.508 1.77-59.28 5.75c-28.27 18.638-46.876 50.68-46.876 87.156c0 36.69 18.828 68.857 47.375 87.438c19.428 3.744 38.904 5.57 58.344 5.468c18.58-.098 37.148-1.952 55.624-5.53c28.473-18.593 47.25-50.737 47.25-87.376c0-36.436-18.573-68.447-46.78-87.094c-18.504-3.747-37.068-5.682-55.658-5.812zM162 181.314c-44.358 15.08-88.47 40.774-131.625 77.624c42.734 36.39 87.183 61.755 132.22 76.5c-17.2-21.155-27.532-48.113-27.532-77.438c0-28.983 10.098-55.64 26.937-76.688zm192.188.092C370.976 202.44 381.03 229.06 381.03 258c0 29.296-10.305 56.23-27.467 77.375c45.355-14.86 89.806-40.357 132.156-76.406c-42.67-36.427-86.778-62.318-131.533-77.564zm-96.125 17.375c6.243 0 12.255.957 17.906 2.75c-9.1 4.638-15.345 14.09-15.345 25c0 15.492 12.572 28.064 28.063 28.064c11.16 0 20.795-6.534 25.312-15.97a59.1 59.1 0 0 1 3.25 19.376c0 32.69-26.498 59.188-59.188 59.188S198.875 290.69 198.875 258s26.498-59.22 59.188-59.22zm237.875 76.095a488 488 0 0 1-20.594 16.406c-.022.147-.04.293-.063.44c-68.965 55.238-142.036 83.367-215.467 83.842c-73.467.476-147.678-26.688-218.97-83.78l-.062-.438a491 491 0 0 1-20.593-16.438C28.874 398.63 132.153 496.47 258.063 496.47c125.92 0 229.204-97.856 237.875-221.595zm-448.782 45.22c68.69 50.006 140.915 74.62 212.78 74.155c71.622-.463 142.556-25.776 209.033-74.156c-26.753 91.21-110.98 157.687-210.908 157.687c-99.92 0-184.145-66.49-210.906-157.686z","M340.573 495.942h-79.318c-17.24-19.952-46.972-25.794 25.136-118.418c12.088-15.528-46.796-47.858-56.975-35.75c-28.683 46.058-50.585 105.183-120.653 71.499c-6.986 26.338 4.46 54.395 10.054 82.67h-94.4c16.02-47.83 23.117-100.957 70.94-127.915l40.776 20.109c-1.342-16.2-2.167-32.398 1.676-48.597c-120.404-30.952-104.494-70.512-112.833-80.714l23.46 7.54c-15.39-46.284 5.568-77.477 18.434-92.724c4.425 9.79 12.396 44.278 20.108 65.913c4.531-5.565 4.27-12.491 17.316-14.244c-3.269 44.218 4.552 80.447 46.362 80.715c14.779-23.381 32.411-39.627 51.39-52.507c-4.278-20.515-1.554-60.232-20.11-60.885c-25.41-.894-37.227 2.808-54.74-2.793c-16.173-22.335-14.987-47.59-12.74-67.847c-54.678-27.557-48.39-81.972-13.772-88.792c-4.022 22.54-9.233 40.639 15.9 49.392c.914-42.185 2.97-89.372 65.844-54.272c-20.147 7.362-41.442 16.125-36.077 39.484c46.607-22.884 55.874 4.5 63.086 21.858c-17.15-.46-38.262-19.805-52.078 6.336c-8.267 15.643 3.313 43.175 13.965 59.21c30.528-25.635 55.627-59.8 103.337-48.038c-23.147-24.95-24.066-49.9-25.695-74.85c15.918 4.581 33.276 14.078 57.534 37.425h150.816L432.74 119.46l-15.584-20.272l-24.075 24.74l-21.785-26.252l-29.046 33.514l13.406 16.2l15.082-18.993l20.108 21.785l25.136-21.226l12.848 12.289l-11.73 28.487c-32.382 2.288-63.976-11.185-98.31 30.164c9.407 21.581 26.252 34.796 52.506 37.424c61.734-77.259 87.839-40.664 97.308-19.008c-18.712-7.396-41.145-5.18-48.99 20.963c94.104-13.285 65.17 46.659 58.734 63.227c-9.057-20.891-7.92-50.593-41.698-38.37c21.891 49.98.846 55.718-11.73 64.795c-2.965-27.495-3.925-70.39-31.28-62.56c-48.574 13.901-81.41 34.295-99.428-35.191c-12.245 12.959-20.846 28.52-18.433 51.948c64.634 19.134 94.215 50.374 100.082 103.907c1.383 12.625-48.923 20.805-72.712 15.07c-8.508 46.645 12.735 72.095 37.425 93.841z","M468.72 21.45c-4.12-.06-8.86.69-14.214 2.437c-.886.41-73.34 33.862-146.268 70.326c-36.687 18.343-73.365 37.396-100.642 53.133c-13.64 7.868-24.953 14.94-32.51 20.463c-3.78 2.76-6.626 5.173-8.164 6.77c-.49.51-.496.696-.62.977c.885 18.142 15.927 45.03 31.975 66.427a383 383 0 0 0 12.338 15.56l15.928-15.927l1.084-.607s7.78-4.4 17.12-7.65c4.672-1.626 9.773-3.046 15.142-3.366c5.367-.32 11.818.453 16.74 5.36c4.91 4.9 5.697 11.337 5.39 16.69c-.304 5.355-1.705 10.443-3.313 15.102c-3.216 9.32-7.58 17.083-7.58 17.083l-.61 1.096l-16.06 16.06a385 385 0 0 0 15.56 12.337c21.397 16.048 48.284 31.09 66.426 31.974c.28-.123.467-.128.977-.62c1.597-1.537 4.01-4.384 6.77-8.163c5.524-7.557 12.596-18.87 20.464-32.51c15.737-27.277 34.79-63.955 53.133-100.642c36.464-72.928 69.917-145.382 70.326-146.268c4.725-14.486 2.022-24.414-3.586-30.02c-3.535-3.537-8.783-5.925-15.808-6.025zM261.864 247.935q-.406-.004-.906.025c-2.665.16-6.55 1.097-10.294 2.4c-6.642 2.31-11.982 5.16-13.266 5.855l-37.838 37.838l18.385 18.385l37.953-37.954a93.4 93.4 0 0 0 5.79-13.21c1.29-3.73 2.21-7.605 2.36-10.254c.102-1.782-.132-2.588-.202-2.856c-.223-.06-.787-.223-1.983-.228zm1.983.228c.13.035.177.042.07-.064c-.11-.11-.105-.067-.07.064m-77.012 58.617l-9.9 9.902l18.382 18.382l9.9-9.9l-18.382-18.383zm-35.164 10.093L46.467 412.486l53.047 53.047l95.613-105.205l-43.455-43.455zM33.132 424.607l-9.665 8.782c-1.213 1.223-1.72 2.35-1.865 4.54c-.148 2.21.372 5.432 1.806 9.162c2.87 7.46 9.277 16.667 17.055 24.445s16.985 14.185 24.445 17.055c3.73 1.434 6.95 1.954 9.162 1.806c2.19-.146 3.317-.652 4.54-1.865l8.783-9.664l-54.262-54.263z","m273 459l7.79-20l6.21 20l5.79-23.33l-4.25-48c-7.76 7.94-17.54 17.85-29.74 30.27zm38.5-380.86a115 115 0 0 0-21.13-19.6c-17.315-11.88-35.418-18.913-55.08-22.14c-18.751-3.067-37.99-2.743-56.33.12A204 204 0 0 0 133 49.42a184 184 0 0 0-29.62 15.36c-12.304 8.597-10.431 6.828.95 1.82a179.6 179.6 0 0 1 30.9-10c50.427-4.832 98.41-7.579 134.17 27.17a80 80 0 0 1 12.28 16c4.714 8.06 7.805 16.877 9.66 25.59l45.69 2.84c-5.032-17.752-15.256-37.574-25.53-50.06m50.05 26.63c-8.531-13.217-18.495-25.428-29.66-34.88a78.2 78.2 0 0 0-15.79-10.38c2.67 2.68 5.22 5.45 7.61 8.32a138 138 0 0 1 9.13 12.11l.1.14l.09.14c9.772 15.14 17.164 33.862 20.78 49.15l22.19 1.3a254 254 0 0 0-14.43-25.91zm29.89 43l70 179.4l-11.82 28.37l-65.77-37.94l-8 13.86l67.56 39l-4.327 5.754L394.12 372l-65.33-31.47a42.4 42.4 0 0 0-9.29-1.43c-5.71 0-9.52 2.06-12.71 6.62c-2.53 3.61-78.5 80.52-147.64 150.28H16V243.73l92.85 3.85l96.61-33.26l10.13-11a214.7 214.7 0 0 1 38 24.27a18.57 18.57 0 0 0 11.61 3.93c13.792-1.574 22.025-9.12 32.83-17.83c-3.267-21.244-6.724-43.71-9.56-62.1q-9.694-3.232-19.39-6.46l4.39-4.78zm-37.25 65.02c-4.024-14.705-20.114-19.427-30.58-18.14c-3.073.432-6.167 1.427-8.77 2.68c.868 3.09 2.17 7.87 3.79 10.35c6.527 9.211 17.348 13.898 27.64 12.51c3.967-.672 8.94-3.676 7.92-7.4m61.63 105.47l19 20l11.6-11l-19-20zM475 172.99s-40.54-27.8-57-1.2l11.25 28.83zM294 382.05l13.4 22.28l-.4-35.64c-3.29 3.45-7.53 7.82-12.95 13.36zm-30.6-167c5.858 1.872 17.61-6.048 17.33-8.01l-6.67-43.33l-28-9.31c-17.65-2.861-58.224-4.989-67.27 9.28c39.596 39.732 39.526 16.87 84.61 51.37m127.08 172.89c-15.313-7.704-30.838-14.996-46.28-22.44c5.153 29.387 10.895 58.672 15.75 88.11l25.26 37.33l-2.6-34L400 469.61v-28.67l10.19-41.95l6.67-11.05z","m256 16l-32 112l32 32l32-32zM64 96l32 80l64 16zm384 0l-96 96l64-16zm-192 80l-64 48l-128 32c80 16 128 96 192 128c64-32 112.476-110.213 192-128l-128-28.31zm-39.512 52.682l28.342 8.863l-7.45 20.955L256 310.895l18.62-52.395l-7.45-20.955l28.342-8.863c14.923 10.97 24.488 28.03 24.488 47.283C320 309.237 291.47 336 256 336s-64-26.763-64-60.035c0-19.254 9.565-36.314 24.488-47.283M96 336l-64 48l-16 64l32-32l64-48s-16-27.61-16-32m320 0l-16 32l64 48l32 32l-16-64zm-272 64l-16 64l48-48zm112 0l-48 16l48 80l48-80zm112 0l-32 16l48 48z","M70.533 100.452c-22.862 27.542-36.27 64.923-37.766 96.702c-.9 19.145 9.6 42.616 25.276 61.47c15.674 18.855 36.465 32.678 51.753 35.028c11.256.74 19.522-9.182 25.182-16.5c9.537-12.442 19.204-30.678 29.36-49.014s20.77-36.82 33.798-50.467c13.028-13.645 30.24-22.73 49.442-17.89c3.34 1.09 3.565 1.663 12.38 8.788c12.605 10.736 26.244 21.81 41.694 39.33l3.803 3.486l10.238-6.06c-20.92-23.726-38.623-51.403-57.006-76.168c-27.153-36.58-54.84-65.76-94.205-69.893c-36.138-3.317-74.585 18.428-93.95 41.19zm266.053-2.414c-3.507.063-7.26.632-11.217 1.733c-7.08 1.97-14.577 5.722-21.718 11.09l60.545 12.47c-.844-8.415-4.142-15.068-9.524-19.503c-4.425-3.646-10.055-5.63-16.6-5.785a39 39 0 0 0-1.487-.004zm12.787 33.34l-6.83 15.805l18.148 9.95zm-51.254 21.785c9.177 12.81 18.397 25.33 28.04 36.72c7.273-4.386 14.418-10.424 20.662-18a86 86 0 0 0 2.713-3.49zm-62.702 23.266c-8.527.283-15.98 4.993-24.262 13.67c-29.706 32.65-56.175 92.534-24.877 134.35c11.81 14.805 71.805 33.64 129.122 34.264c38.29 26.563 62.975 62.86 93.86 94.36c18.564-26.89 34.903-54.124 70.025-78.467L459.423 361.2c-26.72 8.057-36.142 26.154-50.656 41.217c-18.296-25.715-41.06-49.166-65.555-69.527c-17.72-14.73-38.605-25.1-58.11-37.434c2.437-.69-6.538-19.77-7.556-21.99c-29.352-7.035-49.364-22.817-62.138-39.367l14.25-11c13.5 17.492 35.288 33.754 73.69 35.933c19.65-2.818 29.578-6.955 35.335-11.704c5.626-4.64 8.615-10.964 12.895-20.618c1.095-6.312-.25-7.85-2.84-10.1c-1.95-1.696-5.246-3.2-8.787-4.732l-39.023 23.104l-4.886-6.094c-17.46-21.77-31.722-33.02-46.578-45.623c-3.633-3.94-7.452-6.648-12.324-6.836a25 25 0 0 0-1.72 0zM109.8 312.53c-20.436 15.367-42.69 27.405-71.017 28.307l2.978 27.315l58.107-18.873c19.65 23.613 32.977 51.093 65.314 68.364c37.673-12.64 57.61-32.233 77.46-50.98c-21.403-6.467-42.72-14.485-61.496-24.495l-14.232 34.423z","m159.1 25.62l-3.5 12.53l134.9 36.28l4.4-13.19zM316.4 54.6l-8.6 25.73c14.6 13.43 29.6 14.58 47.1 13.07l6-29.18c-12.6-6.91-27.8-9.25-44.5-9.62m128 27.27l-29.6 8.09l-4.7 17.24l23.8 23l52.1-11.7zm-68.5.58L373 96.57l19.6 5.33l3.8-14.07zm-174.6 7.46c-7.3.18-14.4 3.61-20.7 9.95c-7 7.24-12.4 18.24-13.9 31.04s1.4 24.7 6.7 33.3c5.4 8.4 12.7 13.5 21.1 14.4c8.4.8 16.7-2.6 23.8-9.9c7-7.2 12.5-18.2 14-31.1c1.4-12.7-1.5-24.6-6.8-33.1c-5.4-8.55-12.7-13.61-21-14.47c-1-.11-2.1-.15-3.2-.12m113.3 16.39c-4.6 33.6-11.8 60.1-22 88.3l-27.5-3.6c-.4 15-2.4 30-7.5 45.2c20.6-.5 40.2-2.8 59.3-11.3c11.3-37.8 18.4-75.3 24.3-112.9c-8.9-.4-17.8-1.9-26.6-5.7m-174.1 76.9c-8.7 0-15.5.7-26.6 4.1c-26.62 16.2-45.72 40.2-53 57.9c-8.4 20.9-11.67 47-11.26 70.5l25.64 3.2c3.41-24 4.92-41.7 10.83-60.8l47.29-34l-2.9 45.9l7.5-2.3c18-9.1 30.5-20.7 41.3-34.1c9.4-11.6 17.3-24.5 25.7-37.5c-4.1.8-8.2 1-12.5.6c-10.5-1-19.6-5.9-26.9-13.1c-10.9 0-18.7-.4-25.1-.4m106.1 4.8l-13.7.2c-12.9 17-23.3 36.5-37.9 55c6.4 2.3 11.4 8.4 11.5 13.9c-.9 10.3-10.6 15-19 15.1c-6.1-.4-11-2-15-5.6c-12.1 10-26.8 18.8-45.4 25.2c.2 2.4.5 4.9.6 7.3c3.1-1 6.3-1.5 9.8-1.5c11.5.3 23.1 7.4 23.3 18.1c-1.3 12.4-13.3 18-23.3 18.1c-3.7 0-7.2-.6-10.3-1.8c-.9 7.5-2.5 15.1-5.1 22.7l27 2.5l5.8 29.4l24.9-23l12.5 32.3c5.4-10.2 11-20.4 17.2-30.4c-11.3-.2-23.6-6.5-23.9-16.7c1.3-12.5 14.3-16.7 24-16.8c7.3.4 13.8 1.8 19 6.2c7.8-9.8 16.6-19.1 26.4-27.8c-1.3-3.4-3-7-5.1-10.6c-3 .8-6.4 1.2-9.9 1.2c-10.2-1.1-22.7-3.5-22.9-14.5c.4-6.3 4.9-10.2 9.9-12.3c1.3-.5 2.7-.9 4.1-1.2c-2.7-3.5-5.1-6.5-7.8-10.1l3.7-5.5c15.5-23.2 19.4-45.3 19.6-69.4m4.2 152c-8 8.9-15 18.3-21.6 28.3c4.5 3.8 9.4 7.8 14.2 11.9c9.4 8 19.2 17 21.7 30.3l14.4 75.9l27.8-10.4c-3.6-28.8-5.3-48.9-12.7-81.3v-.3l-.1-.3c-1.6-10-10.3-20.4-21.8-31.6c-7.1-7-15.1-14.3-21.9-22.5M126 373.4l-20 50.1c-24.75 5.4-51.43 1-72.64-3.4l-7.39 23.7c32.23 6.1 74.93 10.2 97.83 5.9l18.8-31.1l-8.8-44.5z","M145.14 22.185c9.508 36.595 15.32 71.885 14.22 108.31c21.73 18.495 44.074 28.207 68.035 38.93c11.813 5.288 23.99 10.82 36.37 17.69c-24.702-70.606-62.676-117.77-118.626-164.93zM27.122 25.887C24.958 45.21 27.53 71.24 34.12 97.38c6.96 18.72 16.942 37.974 27.595 54.67c15.003 23.516 32.422 42.276 40.48 46.868l-9.27 16.244c-14.91-8.496-31.08-28.122-46.978-53.037c-9.383-14.708-18.273-31.144-25.328-47.943v196.584l43.17 1.76c-2.8-23.054-4.248-45.878-2.73-66.516l18.614 1.382c-2.313 31.474 3.16 71.293 9.656 108.65c110.615 90.673 195.362 124.516 260.695 131.175l-95.107-66.8l40.053-15.876l-142.53-71.961l38.505-1.738c-28.377-14.028-48.9-32.894-63.144-55.63l1.464-22.964c35.81 41.623 89.82 73.71 151.373 98.096l-43.164 6.068l112.765 52.193l-22.39 25.518l119.7 42.32c16.61-5.68 31.058-12.678 43.66-19.464c-97.364-69.615-123.58-131.642-168.034-193.962l-.008-.01c-34.93-45.653-68.47-60.9-103.4-76.534c-33.725-15.094-68.975-30.612-101.788-72.558L27.123 25.887zm156.344 175.59l89.894 46.75l-24.032 17.57c18.66 30.458 55.134 55.834 91.12 72.86c-50.826-7.884-103.33-32.248-148.212-69.427l29.815-20.224l-38.583-47.53z","m137.75 17.28l-15.313 78.782l20.313 56.876h45.97zM74.5 19L20 378.156v116.156h208L210.125 386.5H113.28l-2.218-6.156l-25.78-71.594l17.562-6.344l23.562 65.406h90.344l230.688-2.968l9.812-33.406H278.5V312.75h184.22l7.374-25.156L415.53 209.5H291.47l-20.345-37.594h-75.28l-.095-.28h-46.313L159.563 200l-17.593 6.28l-26.532-74.25l-.126.72zm133.375 178.22h56.094l21.405 38.874l-26.094-.438l-51.405-38.437zm230.47 12.28l38.53 55.094L493.03 209.5h-54.686zm-82.814 15.938c6.613 0 11.97 5.356 11.97 11.968c0 6.613-5.357 11.97-11.97 11.97c-6.61 0-11.967-5.357-11.967-11.97c0-6.612 5.356-11.97 11.968-11.97zm44.595 0c6.612 0 12 5.356 12 11.968c0 6.613-5.388 11.97-12 11.97s-11.97-5.357-11.97-11.97c0-6.612 5.358-11.97 11.97-11.97zm-66.188 29.187c6.612 0 11.97 5.356 11.97 11.97c0 6.61-5.358 11.967-11.97 11.967c-6.61 0-11.968-5.356-11.968-11.968c0-6.613 5.356-11.97 11.967-11.97zm43.125 0c6.612 0 12 5.356 12 11.97c0 6.61-5.388 11.967-12 11.967c-6.61 0-11.968-5.356-11.968-11.968c0-6.613 5.357-11.97 11.97-11.97zm42.063 0c6.612 0 11.97 5.356 11.97 11.97c0 6.61-5.358 11.967-11.97 11.967s-11.97-5.356-11.97-11.968c0-6.613 5.358-11.97 11.97-11.97z","m379.42 24.066l-28.059 87.407l28.268 5.941l-3.098 15.352l-52.25 47.843l-51.5-43.125l-23.404-4.093c8.217-14.33 14.683-32.77 16.404-49.594c10.02-2.28 34.92-5.675 46.094-10.059c-4.997-10.285-30.197-16.906-48.7-16.316c-1.733-20.713-8.88-29.054-34.155-27.902c-25.276 1.151-32.972 6.601-30.16 36.423c-18.866 4.127-38.097 12.616-39.74 27.084c7.87-.307 32.96-2.896 40.724-3.011c.66 14.1 4.4 27.847 9.97 36.375l-35.158-6.125L106 195.922l77.344 55.875l1.625 16.844l-34.19 215.75h38.375l38.315-169.25l47.873 169.25h37.47l-3.564-16.407l17.094 16.407l63.062-322.532c5.01-4.54 9.265-8.481 12.094-11.312c.177-10.537-2.537-18.942-5.094-24.5l.971-4.902l27.238 5.724l8.444-93.117l-22.846 68.781l-10.848-2.256l6.635-72.658l-21.568 69.55l-11.217-2.333zm26.578 3.553l.002-.01h-.002zM182.844 153.39l.344 64.095l-31.5-23.75zm88.031 21.252l50.875 45.937s22.993-19.456 44.875-38.531L309.187 467.61l-42.812-197.529z","M239.125 97.438c-8.085.263-14.998 3.486-22.125 9.062c-10.136 7.93-19.822 21.153-28.906 36.47c-12.06 20.333-22.702 43.987-35.188 63.686l1.156.72c-.418.68-.383.62-.25 1.374c.134.754.767 2.354 2.407 4.5c3.277 4.293 10.342 10.21 19.936 16.156c19.188 11.89 48.29 24.49 78.813 34.906c30.52 10.418 62.6 18.744 87.874 22.625c12.637 1.94 23.6 2.753 31.406 2.313c6.83-.385 10.57-2.374 11.094-2.47c2.313-12.74 5.12-26.273 7.437-40.03c5.32-31.57 7.318-63.1-.686-79.188c-7.48-15.038-17.617-20.69-29.03-22.375c-7.012-1.034-14.537-.068-21.627 1.97c8.783 5.46 18.177 9.676 28.594 11.624l-3.436 18.376c-29.7-5.554-51.25-24.54-69.344-42s-33.43-33.012-47.156-36.437c-3.314-.828-6.41-1.236-9.344-1.282a31 31 0 0 0-1.625 0M51.72 172.156c-3.565.077-6.743.487-9.532 1.22c-11.158 2.926-17.707 9.42-21.282 27.343c-5.598 28.066 2.315 52.298 19.938 74.874s45.243 42.83 77.625 59.937c62.247 32.887 141.57 54.053 199.155 63.19l7.594-18.064l4.342-10.28l9.344 6.062l54.25 35.062c32.376 2.315 60.15-1.828 77.78-10.563c9.02-4.468 15.296-9.976 18.94-16.062c3.642-6.086 5.003-12.87 3.437-21.72c-4.446-25.12-12.418-39.6-23.375-49.31c-10.958-9.712-25.828-15.125-45.313-19.22c-6.452-1.356-13.402-2.563-20.75-3.75c-2.82 16.205-4.812 30.047-4.188 38.344c.416 5.53-2.52 11.542-6.625 14.717c-4.104 3.176-8.748 4.535-13.843 5.407c-10.19 1.743-22.893 1.178-37.908-.75c-30.03-3.857-68.82-13.617-106.125-26.375c-37.304-12.76-72.902-28.365-96.687-44.908c-11.892-8.27-21.073-16.588-25.813-26.78c-2.37-5.097-3.465-10.944-2.28-16.688c1.183-5.744 4.534-10.91 9.156-15.094c5.593-5.063 11.163-12.628 16.78-21.625c-15.758-6.912-30.355-12.82-43.468-17.125c-16.417-5.39-30.464-8.075-41.156-7.844zm88.968 51.47c-2.743 3.246-5.603 6.26-8.594 8.968c-2.423 2.193-3.146 3.77-3.406 5.03c-.26 1.262-.158 2.677.937 5.032c2.19 4.71 9.037 11.992 19.563 19.313c21.05 14.64 55.74 30.15 92.03 42.56c36.292 12.413 74.398 21.896 102.47 25.5c14.035 1.804 25.686 2.02 32.375.876c2.73-.467 4.262-1.1 4.968-1.47c-.39-6.627.103-14.072 1.095-22.123c-2.2.287-4.467.46-6.813.593c-9.955.562-21.878-.436-35.312-2.5c-26.868-4.126-59.644-12.682-91.063-23.406c-31.418-10.724-61.326-23.52-82.625-36.72c-10.65-6.598-19.196-13.17-24.937-20.686c-.24-.316-.456-.648-.688-.97z","M333.78 20.188c-39.97 0-79.96 15.212-110.405 45.656c-58.667 58.667-60.796 152.72-6.406 213.97l-15.782 15.748l13.25 13.25l15.75-15.78c61.248 54.39 155.3 52.26 213.968-6.407c60.887-60.886 60.888-159.894 0-220.78C413.713 35.4 373.753 20.187 333.78 20.187zm0 18.562c35.15 0 70.285 13.44 97.158 40.313c53.745 53.745 53.744 140.6 0 194.343c-51.526 51.526-133.46 53.643-187.5 6.375l.218-.217c-2.35-2.05-4.668-4.17-6.906-6.407c-2.207-2.206-4.288-4.496-6.313-6.812l-.218.22c-47.27-54.04-45.152-135.976 6.374-187.502C263.467 52.19 298.63 38.75 333.78 38.75m0 18.813c-30.31 0-60.63 11.6-83.81 34.78c-46.362 46.362-46.362 121.234 0 167.594c10.14 10.142 21.632 18.077 33.905 23.782c-24.91-19.087-40.97-49.133-40.97-82.94c0-15.323 3.292-29.888 9.22-43c-4.165 20.485.44 40.88 14.47 54.907c24.583 24.585 68.744 20.318 98.624-9.562s34.146-74.04 9.56-98.625a52.4 52.4 0 0 0-7.655-6.313c45.13 8.648 79.954 46.345 84.25 92.876c4.44-35.07-6.82-71.726-33.813-98.72c-23.18-23.18-53.47-34.78-83.78-34.78zM176.907 297.688L42.094 432.5l34.562 34.563L211.47 332.25zM40 456.813L24 472.78L37.22 486l15.968-16z","M76 46c-33.24 0-60 26.76-60 60v300c0 33.24 26.76 60 60 60h360c33.24 0 60-26.76 60-60V106c0-33.24-26.76-60-60-60zm120 60h120v90h90v120h-90v90H196v-90h-90V196h90z","M356.022 27.541c-43.9.028-111.558 28.053-110.32 71.936c1.261 44.656 116.215 66.754 116.215 66.754s-57.956 31.231-54.701 57.48c6.09 49.118 101.218 36.19 125.531 79.3c18.501 32.808 16.192 99.727 2.216 112.971c34.537-17.716 63.839-83.723 52.243-128.476c-9.39-36.24-82.42-33.313-87.506-70.402c-6.125-44.662 87.029-65.718 78.658-110.014c-9.032-47.796-73.694-79.58-122.336-79.549M30.42 83.834c-3.89.095-5.436.99-6.276 1.83s-1.735 2.385-1.83 6.276c2.113 24.907 20.582 54.074 31.67 71.31l16.52-66.074C57.55 91.46 44.728 83.638 30.419 83.834zm56.373 22.399L67.54 183.235c12.125 17.145 26.832 36.244 44.072 57.095l26.99-98.965c-17.471-12.944-34.274-24.722-51.81-35.132zm67.248 46.941l-28.346 103.934c4.426 5.18 9.05 10.495 13.774 15.875l11.783-11.784a83 83 0 0 1-3.334-8.377c-4.674-14.021-4.768-28.777 4.92-38.464c15.746-10.961 32.396-8.198 46.842-1.586l11.783-11.784c-20.611-18.104-39.793-34.043-57.422-47.814m73.043 57.648l-11.285 11.286c6.027 4.215 11.965 9.194 17.648 14.877s10.664 11.622 14.88 17.65l11.284-11.285zm-61.518 16.264c-2.809 2.81-4.086 9.498-.57 20.045s11.56 23.472 23.197 35.11c11.637 11.636 24.563 19.683 35.11 23.199c10.547 3.515 17.236 2.236 20.045-.573s4.088-9.497.572-20.045c-3.516-10.547-11.562-23.472-23.2-35.109c-11.636-11.637-24.562-19.682-35.109-23.197c-6.035-1.687-15.118-4.156-20.045.57m106.332 29.432l-14.236 14.236a83 83 0 0 1 3.332 8.375c4.674 14.022 4.77 28.78-4.918 38.467c-9.688 9.688-24.445 9.592-38.467 4.918a83 83 0 0 1-8.375-3.332l-14.238 14.238c18.655 19.456 32.69 33.568 50.783 51.66l38.787-116.365a2334 2334 0 0 0-12.668-12.197m-111.31 20.8l-11.285 11.286l32.527 32.527l11.285-11.285c-6.027-4.216-11.967-9.196-17.65-14.879s-10.662-11.621-14.877-17.648zm138.287 5.399L260.01 399.311l53.652 53.652l38.89-116.672c-17.612-17.557-36.8-36.92-53.677-53.574m67.906 67.803l-28.592 85.779l57.186-57.186zm32.922 48.195l-61.207 61.207l12.727 12.729l61.209-61.21zm11.81 33.443l-39.574 39.575l12.729 12.728l39.574-39.574z","M161.188 22L102.25 41.656L230.063 169.47l.843-.845l2.406-2.406zm246.906 18L280.28 167.813l.814.812l2.406 2.406l144.25-72.124zM256 40.938l-53.97 26.968l45.657 91.344c2.727-.648 5.52-.97 8.313-.97c3.306 0 6.614.467 9.813 1.376l75.875-75.875zm-88 89.093V184h53.906c.006-.02-.005-.043 0-.063L168 130.03zm176 28.657L293.375 184H344zm-88 15.5c-4.975 0-9.94 1.908-13.78 5.75c-7.686 7.685-7.686 19.91 0 27.594c7.683 7.686 19.877 7.686 27.56 0c7.686-7.683 7.686-19.908 0-27.593c-3.84-3.842-8.805-5.75-13.78-5.75zM199.312 201l-2.875 13.594l25.094-12.563c-.08-.345-.146-.682-.218-1.03h-22zm91.375 0c-.176.856-.353 1.72-.593 2.563l29.312 29.312l-6.72-31.875H290.69zM228.5 216.47L84.25 288.562l19.656 58.937L231.72 219.687l-.814-.843zm53.438 1.56l-.844.814l-2.375 2.406L350.81 365.5l58.938-19.656zm-35.75 9.814l-66.532 66.53L139.094 487H216v-63h80v63h76.906l-22.03-104.688l-1.595.532l-6.56 2.22l-3.126-6.22l-75.28-150.625c-5.956 1.416-12.227 1.302-18.127-.376z","M129.284 156.072a71 71 0 0 0-6.262-2.29c-1.569-.476-3.18-.932-4.853-1.302a63 63 0 0 0-5.097-.912a48 48 0 0 0-5.139-.381h-2.511c-.826 0-1.642.095-2.437.17a36 36 0 0 0-4.514.741a31 31 0 0 0-3.867 1.145c-1.176.392-2.194.9-3.094 1.292s-1.632.858-2.236 1.208l-1.844 1.176l2.12-.445c.678-.116 1.504-.212 2.426-.339s1.981-.159 3.179-.116a27 27 0 0 1 3.613.254a31 31 0 0 1 3.9.773c.656.18 1.324.35 1.991.594c.668.243 1.325.455 1.992.73a40 40 0 0 1 3.889 1.802c1.26.689 2.5 1.41 3.666 2.193c1.165.785 2.12 1.452 3.073 2.194a35.3 35.3 0 0 1 12.005-8.487m287.25 39.543a7.417 7.417 0 0 1-7.417 7.417H304.781v-16.953h111.753zM99.5 207.365c-40.783 27.03-77.211 113.057-73.195 170.497h98.54s-17.907-71.384 6.675-94.885c.382-.36.784-.7 1.198-1.06c10.966-19.485 11.178-37.562.37-52.629c-9.61-13.425-24.804-20.418-33.588-21.922zm-13.033 137.49a12.715 12.715 0 1 1-12.715-12.714a12.715 12.715 0 0 1 12.715 12.715zm395.857-210.579a2.808 2.808 0 0 1 3.677 2.68v32.17H304.813V143.77h148.096zM124.187 198.91h-.159a74.6 74.6 0 0 1 22.834 20.492c14.325 19.942 12.778 40.423 7.089 56.582c5.382.222 10.066 1.695 12.227 4.418a55.74 55.74 0 0 0 43.866 21.35c23.237 0 45.212-14.643 48.487-41.503a23.62 23.62 0 0 0 18.15-16.582l11.157-38.315V136.48H157.913v7.237h-11.051v25.843c-27.549.053-22.717 29.35-22.717 29.35zm130.338-38.515a8.477 8.477 0 0 1-8.476 8.476h-55.564a8.477 8.477 0 0 1 0-16.953h55.564a8.477 8.477 0 0 1 8.476 8.477m0 24.37a8.477 8.477 0 0 1-8.476 8.476h-55.564a8.477 8.477 0 0 1 0-16.953h55.564a8.477 8.477 0 0 1 8.476 8.477m-8.476 32.317h-55.564a8.477 8.477 0 1 1 0-16.953h55.564a8.477 8.477 0 0 1 0 16.953m-71.076 43.442c0-14.124 8.476-15.321 20.767-14.95c.265 1.282.562 2.606.922 3.963c.434 1.578.9 3.178 1.483 4.8c.583 1.62 1.23 3.178 1.94 4.8a48 48 0 0 0 2.415 4.556c.424.73.88 1.43 1.356 2.119c.477.688.954 1.335 1.442 1.97a36 36 0 0 0 3.03 3.434a31 31 0 0 0 3.03 2.67c.954.784 1.929 1.377 2.734 1.928s1.6.932 2.214 1.25l1.982.943l-1.505-1.557c-.455-.509-.985-1.155-1.578-1.876a18 18 0 0 1-1.76-2.585a27 27 0 0 1-1.705-3.179a31 31 0 0 1-1.42-3.719c-.201-.657-.403-1.314-.551-2.002c-.148-.69-.329-1.367-.445-2.12a40 40 0 0 1-.54-4.238a44 44 0 0 1-.096-4.238c.042-1.378.127-2.787.254-4.122c.085-.795.18-1.557.287-2.31h1.165c19.56 0 35.411-4.8 35.411 14.474a35.416 35.416 0 0 1-70.833-.021z","M250.882 22.802c-23.366 3.035-44.553 30.444-44.553 65.935c0 19.558 6.771 36.856 16.695 48.815l11.84 14.263l-18.217 3.424c-12.9 2.425-22.358 9.24-30.443 20.336c-8.085 11.097-14.266 26.558-18.598 44.375c-7.843 32.28-9.568 71.693-9.842 106.436h42.868l11.771 157.836c29.894 6.748 61.811 6.51 90.602.025l10.414-157.86h40.816c-.027-35.169-.477-75.126-7.584-107.65c-3.918-17.934-9.858-33.372-18.04-44.343c-8.185-10.97-18.08-17.745-32.563-19.989l-18.592-2.88l11.736-14.704c9.495-11.897 15.932-28.997 15.932-48.082c0-37.838-23.655-65.844-49.399-65.844z","M256.03 16c-48.072 0-85.647 16.52-111.864 48.975C118.893 96.26 104 141.43 96.05 199.935c-6.468 2.238-11.218 6.843-13.38 11.16c-2.98 5.95-2.856 11.635-2.856 11.635c0 15.21-.045 34.424 1.97 50.55c1.006 8.062 2.42 15.333 5.234 21.587c1.406 3.127 3.182 6.09 5.962 8.588c1.297 1.165 2.9 2.16 4.64 2.916c14.314 29.392 29.234 69.116 47.972 104.49c19.454 36.725 43.125 69.665 77.666 79.122c30.817 8.438 34.68 7.808 65.652-.67c34.38-9.414 58.007-42.174 77.46-78.742c18.735-35.22 33.685-74.805 48.007-104.2c1.743-.755 3.345-1.75 4.643-2.915c2.78-2.498 4.556-5.46 5.962-8.588c2.813-6.254 4.228-13.525 5.235-21.588c2.014-16.126 1.97-35.34 1.97-50.55c0 0 .124-5.674-2.84-11.62c-2.15-4.312-6.885-8.916-13.33-11.163c-7.94-58.497-22.69-103.664-47.9-134.963C341.967 32.52 304.377 16 256.03 16m0 18c44.41 0 75.214 13.9 98.07 42.275c22.855 28.376 37.498 72.4 44.988 132.362l.984 7.884h7.948c4.575 0 4.39.962 5.216 2.62c.827 1.66.95 3.59.95 3.59c0 15.21-.045 34.022-1.83 48.317c-.893 7.147-2.327 13.185-3.79 16.437c-.65 1.447-1.18 2.05-1.404 2.297h-4.738l-2.486 4.978c-15.576 31.173-30.828 72.33-49.46 107.36c-18.635 35.028-40.537 62.773-66.32 69.83c-31.265 8.56-25.44 9.082-56.148.673c-25.933-7.1-47.874-35.002-66.512-70.186s-33.853-76.488-49.435-107.676l-2.487-4.977h-4.738c-.224-.245-.754-.85-1.404-2.296c-1.463-3.252-2.897-9.29-3.79-16.437c-1.785-14.295-1.83-33.106-1.83-48.317c0 0 .123-1.92.952-3.576c.828-1.654.658-2.633 5.277-2.633h7.947l.985-7.883c7.488-59.95 22.263-103.966 45.193-132.352C181.098 47.9 211.918 34 256.03 34M153.603 206.018s-21.2 29.61-17.067 45c5.545 20.645 27.375 41.602 51.2 45c25.112 3.58 42.824-30 68.265-30c25.44 0 43.153 33.58 68.266 30c23.824-3.398 45.654-24.355 51.2-45c4.132-15.39-17.068-45-17.068-45c-102.4 15-102.397 15-204.796 0m61.832 135.836a17.6 17.6 0 0 0-4.274.466c-13.715 3.238-27.637 15.983-29.894 29.893C177.696 394.206 211.16 432 211.16 432c44.84-14.947 44.84-14.947 89.68 0c0 0 33.463-37.794 29.894-59.787c-2.257-13.91-16.18-26.655-29.894-29.893c-15.334-3.62-29.085 14.946-44.84 14.946c-14.278 0-26.91-15.248-40.566-15.412z","M130.375 18.438c-19.615 0-36.445 9.542-47.594 24c-11.147 14.457-17.093 33.652-17.093 54.25c0 17.877 4.543 35.74 12.626 50.124c-11.008 4.402-20.228 11.397-27.5 20.125c-9.997 11.997-16.583 27.02-21.126 43.5c-9.085 32.964-10.125 72.204-10.125 107.594v9.345h42.032l9.968 154.78l.563 8.75h116.53l.564-8.75l9.936-154.78h42.063v-9.344c0-35.39-1.04-74.63-10.126-107.592c-4.543-16.482-11.13-31.504-21.125-43.5c-7.27-8.723-16.504-15.723-27.5-20.125c8.08-14.385 12.624-32.25 12.624-50.125c0-20.598-5.977-39.793-17.125-54.25c-11.15-14.458-27.98-24-47.595-24zm247.406 0c-19.614 0-36.444 9.542-47.592 24c-11.15 14.457-17.094 33.652-17.094 54.25c0 17.877 4.542 35.74 12.625 50.124c-11.01 4.402-20.228 11.397-27.5 20.125c-9.998 11.997-16.584 27.02-21.126 43.5c-9.086 32.964-10.156 72.204-10.156 107.594v9.345H309l9.938 154.78l.562 8.75h116.438l.656-8.624l11.875-154.905h40.155v-9.344c0-35.39-1.07-74.63-10.156-107.592c-4.544-16.482-11.13-31.504-21.126-43.5c-7.273-8.73-16.493-15.724-27.5-20.125c8.082-14.386 12.625-32.248 12.625-50.125c0-20.598-5.947-39.793-17.095-54.25s-27.98-24-47.594-24zM130.376 37.124c13.76 0 24.63 6.107 32.813 16.72c8.183 10.61 13.218 25.89 13.218 42.843c0 18.663-6.887 38.59-15.97 49.53l-10.124 12.188l15.594 2.938c12.812 2.408 22.058 8.406 29.688 17.562c6.238 7.487 11.222 17.262 15.062 28.656l-13.22 101.125h-14.75l-12.217-97.312l-19.845 163.53l-21.03-163.53l-18.69 155.938L90.47 211.375l-11.72 97.313H61.812l-12.53-98.563c3.937-12.5 9.17-23.174 15.874-31.22c7.63-9.155 16.907-15.153 29.72-17.56l15.593-2.94l-10.126-12.218c-9.083-10.94-15.97-30.836-15.97-49.5c0-16.95 5.037-32.23 13.22-42.843c8.182-10.612 19.02-16.72 32.78-16.72zM457.97 207.313c.888 2.62 1.73 5.307 2.5 8.093c7.436 26.984 9.094 60.96 9.342 93.28l-24.78.002zm-120.033 4.062l20.157 155.938l18.97-155.938l20.748 163.53L418 211.376l12.813 102.03l-.313 3.908l-11.875 154.906H337.03l-9.936-154.783l-.563-8.75h-.436l11.844-97.312zM296 212.22l12.75 96.468h-23c.248-32.322 1.906-66.298 9.344-93.282c.296-1.074.592-2.137.906-3.187z","M133.99 28v23.512h52.02V28zm0 41.51v90.705c-26.01 17.34-43.347 39.014-43.347 56.353v260.735S90.64 494 107.98 494h103.967c17.411 0 17.41-17.34 17.41-17.34V216.568c0-17.34-17.338-39.014-43.347-56.353V69.51zM107 252h106v162H107zm194.514 3l-2.051 6.154c-8.474 25.423-12.793 58.44-6.233 86.87c3.28 14.215 9.429 27.45 19.846 37.273c8.61 8.118 20.105 13.533 33.924 15.172v74.64C327.601 479.296 302 494 302 494h108s-25.601-14.705-45-18.89v-74.641c13.82-1.639 25.314-7.054 33.924-15.172c10.417-9.822 16.565-23.058 19.846-37.274c6.56-28.43 2.241-61.446-6.233-86.869l-2.05-6.154H301.513zM125 270v126h70V270zm189.703 3h82.594c2.639 9.261 4.629 19.565 5.68 30h-93.954c1.051-10.435 3.041-20.739 5.68-30m-6.486 48h95.566c-.116 8.04-.907 15.846-2.553 22.977c-2.72 11.784-7.571 21.548-14.654 28.226C379.494 378.881 370.126 383 356 383c-14.125 0-23.494-4.12-30.576-10.797s-11.935-16.442-14.654-28.226c-1.646-7.131-2.437-14.938-2.553-22.977","M255.7 136.9c-87.5 0-147.7 38.5-207.05 106.3c67.05-19.8 134.05-31.6 200.55-32.7c2.4 0 4.8-.1 7.2-.1c62.2-.3 124 8.7 185.3 29.3c-18.3-18.2-34.6-37.8-53.6-54.8c-30.6-27-67.4-48-132.4-48m34.1 93.1a37.2 37.2 0 0 1 3.1 15a37.2 37.2 0 0 1-1.7 10.9a18.61 18.61 0 0 0-16.9-10.9a18.61 18.61 0 0 0-18.6 18.7a18.61 18.61 0 0 0 10.9 16.9a37.2 37.2 0 0 1-10.9 1.6a37.23 37.23 0 0 1-37.3-37.2a37.2 37.2 0 0 1 3-14.6c-9.9.6-19.8 1.5-29.6 2.5c-.8 4-1.2 8-1.2 12.1c0 36.1 29 65 65.1 65s65-28.9 65-65c0-4.3-.4-8.6-1.3-12.7c-9.8-1.1-19.8-1.8-29.6-2.3m49.2 4.7c.4 3.4.6 6.8.6 10.3c0 46.2-37.7 83.9-83.9 83.9s-83.8-37.7-83.8-83.9c0-3.3.2-6.5.6-9.7c-42 5.8-84.03 15.5-126.42 28.3c65.52 32.2 137.42 72.7 209.62 72.7c61.2 0 121.5-14 204-70c-40.1-15.5-80.3-25.9-120.7-31.6m126.9 50.2c-15.2 10.1-29.9 18.9-44 26.6c-64 74.6-160.7 104.3-267.4 108.7l.9 18.9c110.3-4.6 214-36.4 282.2-117.1c-19.2 52.3-61.3 92.6-104.6 134.4l13.2 13.6c53.4-51.6 110-104.8 119.7-185.1","M129.75 24.47L21.625 211.655l55.78 32.188L185.532 56.656zm55.97 69.25l-75.626 130.874L326.47 349.47l75.592-130.876zm83.468.686l-11.22 19.438l84.97 49.03l11.25-19.468zM434.25 200.22L326.156 387.405l55.78 32.188l108.095-187.188l-55.78-32.187zm-270.53 76.905l-11.282 19.53l84.968 49l11.25-19.5l-84.937-49.03zm-3.095 45.844L61.312 494.81h67.157l82.28-142.968l-50.125-28.875z","M256 46c-81.822 0-150 63.366-150 150v150c0 6.668-.757 23.558 0 30h300c.757-6.442 0-23.332 0-30V196c0-86.634-68.178-150-150-150M16 406v60h480v-60z","M294.8 26.57L238 60.37l7.8 13.17L281 52.59L270.8 118l6.3 10.6L336 93.53l-7.8-13.17l-37.3 22.14L301 37.12zM147.1 60.55A224 224 0 0 0 32 256a224 224 0 0 0 224 224a224 224 0 0 0 214.9-161.2A208 208 0 0 1 320 384a208 208 0 0 1-208-208a208 208 0 0 1 35.1-115.45m244.5 52.05l-6.9 16.5l44.1 18.4l-68.3 35.9l-5.5 13.2l73.7 30.8l6.9-16.5l-46.7-19.5l68.3-35.9l5.5-13.2zm-115 64l-97.8 35l8.1 22.7l60.6-21.7l-35.4 97.9l6.5 18.1L320 292.4l-8.1-22.7l-64.2 23l35.4-97.9z","m158.6 41l34.5 69.1L239.2 41zm114.2 0l46.1 69.1L353.4 41zM256 48.22L208.8 119h94.4zm-113.9.14L83.22 119h94.18zm227.8 0L334.6 119h94.2zM80.82 137L196.8 311H249l-63.4-174zm124.08 0L256 277.7L307.1 137zm121.5 0L263 311h52.2l116-174zM201 329v46h110v-46zm-67.8 64l-53.69 94H432.5l-53.7-94H183zm26.8 46h192v18H160z","M308.53 22.844c-14.72-.147-28.23 9.623-32.217 24.5c-3.06 11.418.25 23.036 7.75 31.093l-61.407 60.938l-84.156-22.22c2.312-10.624-.677-22.176-8.938-30.436c-12.907-12.91-33.842-12.91-46.75 0c-12.907 12.906-12.907 33.84 0 46.75c8.48 8.477 20.43 11.377 31.282 8.718l22.062 83.687l-61.812 62.313c-8.058-7.5-19.645-10.81-31.063-7.75c-17.63 4.724-28.098 22.836-23.374 40.468s22.837 28.1 40.47 23.375c11.736-3.144 20.293-12.234 23.312-23.155l84.124 22.906l23 84.47c-10.784 3.093-19.728 11.592-22.843 23.22c-4.726 17.63 5.71 35.743 23.343 40.467c17.63 4.725 35.775-5.71 40.5-23.343c3.096-11.556-.338-23.34-8.032-31.406l62.22-61.75l84.22 22.218c-2.797 10.937.063 23.033 8.624 31.594c12.907 12.907 33.842 12.907 46.75 0c12.907-12.907 12.907-33.843 0-46.75c-8.342-8.342-20.04-11.284-30.75-8.844l-22.344-84.72l60.844-61.31c8.068 7.714 19.835 11.13 31.406 8.03c17.632-4.724 28.1-22.837 23.375-40.47c-4.725-17.63-22.837-28.098-40.47-23.374c-11.247 3.015-19.574 11.5-22.905 21.813l-83.906-22.844l-22.78-83.593c10.447-3.265 19.05-11.643 22.092-23c4.725-17.63-5.743-35.744-23.375-40.468a33 33 0 0 0-8.25-1.126zM234.814 152.78c-24.536 11.362-44.05 33.124-51.594 61.282c-13.5 50.382 16.4 102.157 66.78 115.657c38.656 10.357 78.18-4.8 100.563-35.19c-19.542 47.778-72.017 74.68-123.188 60.97c-55.507-14.873-88.467-71.93-73.594-127.438c10.673-39.826 43.08-68.017 81.032-75.28z","M17.47 250.9C88.82 328.1 158 397.6 224.5 485.5c72.3-143.8 146.3-288.1 268.4-444.37L460 26.06C356.9 135.4 276.8 238.9 207.2 361.9c-48.4-43.6-126.62-105.3-174.38-137z","M373.688 22.063c-1.245-.014-2.498 0-3.75.03c-31.364.748-65.528 15.414-96.938 47.313c-88.264 89.642-154.092 171.18-242.938 174.03c23.65 18.21 54.87 31.21 85.25 36.783c-24.375 29.26-50.877 47.65-93.437 64.842c37.915 9.124 74.452 6.5 109.813-2.343c-27.29 34.35-62.118 65.85-107.47 95.78c60.376-.392 136.226-12.138 181.626-47.906c-4.842 30.69-16.186 65.125-43.22 100.47c70.74-18.73 117.115-42.386 146.595-83.533c2.905 27.513-.94 45.098-11.095 80.595c78.006-66.3 150.857-164.775 182.78-270.97C513.44 108.94 452.066 22.89 373.69 22.063zM371.03 96.47c5.76 0 11.1 1.732 15.564 4.686c-7.706.283-13.875 6.6-13.875 14.375c0 7.956 6.45 14.407 14.405 14.407c5.118 0 9.6-2.665 12.156-6.687c.028.503.033 1.022.033 1.53c0 15.633-12.648 28.314-28.282 28.314c-15.632 0-28.31-12.68-28.31-28.313c0-15.63 12.678-28.31 28.31-28.31zm67.376 34.874a28.2 28.2 0 0 1 12.438 2.875c-5.734 1.9-9.875 7.284-9.875 13.655c0 7.955 6.45 14.406 14.405 14.406c4.54 0 8.547-2.093 11.188-5.374c.086.902.156 1.826.156 2.75c0 15.632-12.68 28.313-28.314 28.313c-15.633 0-28.312-12.682-28.312-28.314s12.68-28.312 28.312-28.312zm-111.5 32.47l4.906 45.155l29.782-25.032l4.625 42.53l31.31-26.343l4.314 39.75l30.312-25.47l5.97 55.032l-43.938 36.938l-4.313-39.75l-30.313 25.47l-4.625-42.533l-31.312 26.344l-4.906-45.156l-29.783 25.03l-5.968-55.03l43.936-36.938z","M149.688 85.625c-1.234.005-2.465.033-3.72.063c-33.913.806-75.48 10.704-127.25 33.718V362.78c60.77-28.82 106.718-37.067 144.22-33.092c33.502 3.55 59.685 16.66 83.562 31.187v-242.97c-23.217-17.744-50.195-30.04-85.97-32a185 185 0 0 0-10.843-.28zm211.968 0c-3.7-.016-7.322.088-10.844.28c-35.773 1.96-62.75 14.256-85.968 32v242.97c23.876-14.527 50.06-27.637 83.562-31.188c37.502-3.974 83.45 4.272 144.22 33.094V119.407c-51.77-23.014-93.337-32.912-127.25-33.72c-1.255-.028-2.486-.056-3.72-.06zm5.72 261.78c-1.038-.002-2.074.017-3.095.033c-4.808.075-9.43.37-13.905.843c-33.932 3.597-59.603 17.976-85.53 34.44v.28c-6.554-1.99-13.02-2.37-19.408-.97c-25.566-16.177-51.003-30.202-84.468-33.75c-5.595-.592-11.44-.883-17.564-.842c-32.04.213-71.833 9.778-124.687 35.937v42.53c60.77-28.823 106.714-37.067 144.218-33.092c18.545 1.965 34.837 6.845 49.75 13.28c-4.682 6.064-9.308 13.268-13.875 21.688h117.156c-5.93-8.22-11.798-15.414-17.626-21.56c14.996-6.503 31.39-11.43 50.062-13.408c37.503-3.974 83.448 4.27 144.22 33.094v-42.53c-53.16-26.31-93.115-35.863-125.25-35.97z","M92.656 19.188v41.5h331.72v-41.5zM119.5 79.374V433.53h22.28V79.376H119.5zm46.594 0c3.212 43.324 13.312 82.022 27.78 110.906c17.685 35.304 40.845 54.75 64.064 54.75s46.346-19.446 64.03-54.75c14.47-28.883 24.57-67.58 27.782-110.905H166.094zm209.156 0V433.53h22.28V79.376h-22.28zm-117.313 185.22c-23.218 0-46.378 19.415-64.062 54.717c-14.835 29.614-25.098 69.562-28.03 114.22H350c-2.933-44.658-13.197-84.606-28.03-114.22c-17.686-35.302-40.814-54.718-64.033-54.718zM92.657 452.218v41.467h331.718V452.22H92.655z","M18 18v34.924C30.373 40.596 43.205 29.082 56.232 18zm66.443 0C61.258 37.103 38.673 56.716 18 79.066v93.604c35.238-62.356 85.948-121.868 169.047-154.234L186.71 18H84.442zm96.07 22.428C97.444 77.27 50.832 143.66 18 210.878v64.858c11.154.898 21.737 2.696 31.846 5.455c-4.82-7.28-8.926-14.836-11.254-22.258c-3.256-10.382-2.62-22.698-1.78-33.282c.842-10.583 2.317-19.17 2.317-19.17l17.74 3.04s-1.342 7.86-2.114 17.558c-.772 9.7-.545 21.504 1.012 26.467c2.876 9.17 13.302 24.353 23.015 36.187a327 327 0 0 0 4.016 4.79c7.474 4.124 14.704 8.94 21.745 14.48c33.96 26.73 63.706 69.267 99.367 130.902c16.65 6.505 40.976 9.85 64.414 10.405a36 36 0 0 1-2.592-4.486c-4.572-9.458-4.285-22.07 3.704-31.392c7.562-8.826 17.962-18.636 30.61-24.358c5.532-2.503 11.77-4.057 18.153-4.12c.076-.002.15.005.226.005l-18.238-62.606c-3.994-9.02-4.22-18.422-2.325-26.89c1.95-8.702 5.86-16.646 10.035-24.292c8.34-15.268 17.522-29.612 18.94-42.438c2.55-26.62-12.78-47.528-24.22-74.013l-1.08-2.5l.49-2.683c7.444-40.794 33.434-74.835 60.376-109.16c-49.54-4.95-111.124 15.353-158.06 29.514l-7.61 2.297l-3.218-7.27c-4.085-9.22-8.42-17.702-13.002-25.49m119.674 282.926c.112.25.215.503.333.753l-.49-1.293l.158.54zm79.655-258.51a164 164 0 0 0-13.22.51c-21.75 28.594-40.064 56.13-46.23 85.808a219 219 0 0 0 2.495 5.293c24.865-33.377 53.62-65.993 96.406-87.627c-14.438-2.722-27.53-3.96-39.45-3.984zm-156.03 130.77l17.323 4.886c-2.18 7.726.64 20.587 8.457 32.105c7.816 11.52 20.036 21.37 33.588 24.864l-4.494 17.428c-18.755-4.836-34.023-17.498-43.99-32.185c-9.965-14.687-15.22-31.725-10.885-47.098zM353.845 295.67l-4.797 84.873l21.817-62.324l-17.02-22.55zm72.394 29.07l-51.172 66.15s78.346-26.13 82.184-27.158s-31.012-38.992-31.012-38.992m38.672 77.076l-74.24 14.653l76.183 6.735l-1.943-21.39zm-143.662.543c6.196 36.786-13.185 38.92-33.77 42.212c8.924 2.434 37.68 6.205 45.69-6.953c6.452-10.598-5.676-27.313-11.92-35.26zm54.396 42.716l39.526 25.824l44.13-15.67zM18 471v18h476v-18z","M299.05 19.174q-2.536.005-5.064.103c-58.35 2.28-110.84 41.947-126.736 101.272l-15.37 57.356l44.378 11.89l14.597-54.476c13.028-48.618 62.988-77.523 111.518-64.52s77.047 64.12 64.316 111.634l-14.598 54.478l44.38 11.89l15.368-57.355c19.06-71.135-23.9-147.997-96.897-167.556c-11.998-3.214-24.046-4.738-35.892-4.716M125.21 190.107L67.366 405.98l311.108 83.362l57.843-215.873l-311.105-83.363zm123.257 59.026l87.955 51.064l-13.57 51.98l-63.05-42.04l-11.888 96.78l-1.154-.14c-.02.27-.034.544-.067.81c-.772 6.284-4.553 10.746-12.172 13.825c-7.617 3.08-18.856 3.833-31.178.53c-12.323-3.3-23.08-9.927-30.12-17.444c-7.038-7.517-10.04-15.49-9.27-21.775c.773-6.285 4.554-10.748 12.173-13.827c3.81-1.54 8.524-2.497 13.826-2.658c5.303-.16 11.194.476 17.355 2.127c9.618 2.577 18.273 7.184 24.96 12.655l16.202-131.887z","M259.375 16.25c-132.32 0-239.78 107.46-239.78 239.78s107.46 239.783 239.78 239.783s239.78-107.462 239.78-239.782s-107.46-239.78-239.78-239.78zm33.5 20.406c26.563 4.015 51.57 12.708 74.156 25.25L308.907 209.03c-14.573-7.215-30.96-11.344-48.312-11.53zm-67.72.094l23.97 161.22c-17.2 1.56-33.28 6.986-47.313 15.436l-51-151a220.4 220.4 0 0 1 74.344-25.656zm193.25 64.5c17.683 18.164 32.28 39.32 42.94 62.688l-107.658 85.468a111.7 111.7 0 0 0-34.968-34.875l99.686-113.28zm-319.092 1.063L192.5 219.686a111.7 111.7 0 0 0-32.063 37.75L56.5 166c10.527-23.725 25.082-45.226 42.813-63.688zm378.75 115.906a224 224 0 0 1 3.218 37.81c0 11.49-.882 22.768-2.56 33.783l-107.876 16.062a111.2 111.2 0 0 0-12-47.375l119.22-40.28zM40.25 221.093l115.844 45.75a111.3 111.3 0 0 0-8.188 39l-107.844-16.03A224 224 0 0 1 37.5 256.03c0-11.89.954-23.554 2.75-34.936zm130.563 89.53h177.125L467 334.532c-31.674 83.843-112.62 143.376-207.625 143.376c-95.018 0-175.968-59.548-207.625-143.406l119.063-23.875z","M494 21.621c-14.947 8.43-29.566 17.581-43.67 29.227l7.318 38.547C471.923 93.66 483.583 95.26 494 95.36zm-98.982 24.512c-15.283-.085-32.48 2.596-53.832 6.834l-.22.043l-.22.033c-14.77 2.177-40.794 12.065-66.465 38.867l44.27 11.766c.972-1.493 5.936-9.004 6.88-10.555q7.686 4.684 15.372 9.365c-12.475 20.475-26.742 35.556-43.934 54.522c-2.123 4.718.977 8.199 4.36 10.14c5.22 2.931 14.1 3.09 16.437 2.102c23.932-15.768 40.819-35.928 55.963-56.271l5.469.964c11.501 2.031 26.47 1.058 38.707-2.853c11.098-3.548 19.272-9.357 22.662-15.688L432.54 53.65c-12.044-5.214-24.039-7.442-37.523-7.517zM227.932 98.717l-29.436 115.986l9.643.297H311.27l.9-.209l6.804-27.092c-8.86 1.9-18.296-.217-26.557-4.855c-5.188-2.913-10.024-7.24-12.621-13.434c-7.797-19.938 15.857-37.297 28.724-52.75l-80.59-17.943zM69.562 201l-23 46h418.875l-23-46H334.195l-3.517 14H352v18H160v-18h19.852l3.552-14H69.563zM41 265v222h430V265zm14 14h402v194H55zm18 18v118.238l34.502-74.994l73.36 31.762l66.652-45.84l37.513 57.273l50.11-4.595l31.3-39.332L439 394.627V297zm169.543 54.43l-90.63 62.33l27.01 41.24h95.606l19.666-24.71zm-126.045 12.326L74.521 455h82.885l-30.193-46.098l36.144-24.857l-46.859-20.29zm253.065.732L297.533 455h140.54l.927-1.166v-36.602zm-49.944 33.854l-23.426 2.148l9.805 14.969z","M488 348.78h-70.24l-15.1 87.44l-48.78-87.44H169v-50h190v-157h129zm-145-273v207H158.13l-48.79 87.47l-15.11-87.47H24v-207zM136.724 215.324c0-10.139-12.257-15.214-19.425-8.046s-2.093 19.426 8.046 19.426c6.285 0 11.38-5.095 11.38-11.38zm60.945 0c-.068-10.12-12.32-15.122-19.452-7.943c-7.131 7.18-2.047 19.399 8.073 19.399c6.314 0 11.422-5.141 11.38-11.456zm60.945 0c0-10.139-12.257-15.214-19.425-8.046s-2.093 19.426 8.046 19.426c6.284 0 11.38-5.095 11.38-11.38z","M373.47 25.5c-33.475-.064-67.614 13.444-94.44 43.156l37.22 145.156l-33.437.032l35.343 132.093l-116.718-188.375l50.03 5.375L202.5 47.312C120.437-1.43 4.756 40.396 8.5 158.156c4.402 138.44 191.196 184.6 247.406 331.625c59.376-147.035 251.26-184.33 246.656-331.624c-2.564-82.042-64.6-132.532-129.093-132.656z","m192 17.65l16 34h96l16-34zm-9 53v51.95h32v22.2c-19.3-9-42.6-8.2-55-8.2c-50.5 0-82.1 21.9-99.5 48S39 240.1 39 257.6c0 52.5 38.6 94.4 83.3 131C167 425.1 219 457.3 249.6 488l6.4 6.3l6.4-6.3c30.6-30.7 82.6-62.9 127.3-99.4c44.7-36.6 83.3-78.5 83.3-131c0-17.5-4.1-46.9-21.5-73s-49-48-99.5-48c-12.4 0-35.7-.8-55 8.2v-22.2h32V70.65zm18 18h110v15.95H201zm32 33.95h46v60.7l15.4-15.3c11.7-11.8 41.6-13.4 57.6-13.4c45.5 0 69.9 18.1 84.5 40s18.5 48.5 18.5 63c0 43.5-33.4 81.7-76.7 117c-40.7 33.4-89 63.5-122.3 94.7c-33.3-31.2-81.6-61.3-122.3-94.7c-43.3-35.3-76.7-73.5-76.7-117c0-14.5 3.9-41.1 18.5-63s39-40 84.5-40c16 0 45.9 1.6 57.6 13.4l15.4 15.3zm-41 71c-64 0-80 48-80 80c0 64 80 96 144 144c64-48 144-80 144-144c0-32-16-80-80-80c-32 0-48 0-64 48c-16-48-32-48-64-48m125.7 14.6c3.6-.1 5.9.3 5.8.6c-16.5 7.3-33.9 24.4-44.6 41.7c0 0-3.2-17.7 9.9-31.9c7.4-8.1 21.1-10.3 28.9-10.4M192 209.6c-24 21.5-41.3 58.2-47.2 90.4c0 0-19.5-23.7-7.7-53.4c9.8-24.5 50.1-36.5 54.9-37","M181.78 33v51.53h149.407V33zm14.19 70.22c-.66 2.9-1.554 5.263-2.75 6.936c-2.684 3.75-7.033 6.594-19.5 6.594c-21.54 0-40.804 5.862-55.157 16.094s-23.907 25.398-23.907 42.5V426.75c0 32.34 26.255 58.625 58.594 58.625h213.47c32.338 0 58.592-26.286 58.592-58.625V175.344c0-17.102-9.527-32.2-23.593-42.438s-32.83-16.156-53.44-16.156c-16.69 0-23.62-3.488-26.874-7.188c-1.41-1.604-2.43-3.698-3.156-6.343h-19.125c1.073 6.658 3.37 13.137 8.25 18.686c8.11 9.223 21.523 13.53 40.906 13.53c16.978 0 32.056 5.008 42.44 12.564c10.38 7.556 15.905 17.1 15.905 27.344V426.75c0 22.355-17.55 39.938-39.906 39.938H153.25c-22.355 0-39.906-17.583-39.906-39.938V175.344c0-10.245 5.455-19.72 16.062-27.28c10.607-7.563 26.22-12.626 44.313-12.626c15.962 0 28.056-5.142 34.686-14.407c3.904-5.455 5.733-11.545 6.625-17.81zm66.093 45.405c-30.545 0-50.062 12.865-63.282 32.313c-12.295 18.09-18.387 42.315-19.186 66.062c25.033 12.795 39.555 27.632 43.844 44.97a46 46 0 0 1 1.312 8.905c9.01 5.134 23.22 8.44 37.813 8.438c12.935-.002 26.08-2.538 36.093-6.875a49.4 49.4 0 0 1 1.47-10c4.486-17.583 19.028-33.2 44.405-45.563c-.838-22.46-6.793-46.595-19-64.938c-13.2-19.84-32.745-33.312-63.467-33.312zM232.188 223.5c9.157 0 16.593 7.405 16.593 16.563s-7.435 16.593-16.593 16.593c-9.157 0-16.562-7.436-16.562-16.594c0-9.157 7.405-16.562 16.563-16.562zm55.437 0c9.158 0 16.594 7.405 16.594 16.563s-7.438 16.593-16.595 16.593s-16.563-7.436-16.563-16.594c0-9.157 7.405-16.562 16.563-16.562zm-28.844 33.594c6.275 13.248 11.25 26.503 13.72 39.75c-9.148-3.022-18.29-3.426-27.438 0c3.34-13.25 7.352-26.504 13.72-39.75zm-37.03 63.47c-2.136 6.42-5.285 12.778-9.188 19.03c11.93 7.99 31.58 12.81 50.875 12.594c18.97-.214 36.878-5.57 46.22-12.407c-3.55-5.764-6.412-11.8-8.344-18c-11.947 4.416-25.424 6.375-38.75 6.376c-14.447.002-28.77-2.222-40.813-7.594zm-70.656 17.06c-8.9 11.268-12.694 22.493-10.03 36.313c68.925 5.54 164.194 31.92 226.686 60.75c9.16-11.166 12.518-22.67 9.97-36.78c-67.77-6.867-164.135-28.736-226.626-60.282zm216.594 0c-20.79 10.496-45.326 19.907-71.313 28.063c20.298 4.434 40.253 8.04 58.72 10.688c7.782-1.026 15.357-1.853 22.624-2.438c2.66-13.82-1.133-25.045-10.033-36.312zm-203.75 57.532a652 652 0 0 1-22.875 2.75c-2.55 14.11.81 25.615 9.968 36.78c21.375-9.86 46.575-19.447 73.25-27.998c-20.87-4.912-41.385-8.868-60.343-11.532","M254.47 53.094s-4.808 37.12-49.5 49.5c-44.695 12.38-129.282 0-129.282 0L61.343 115.78l8.187 9.157l-1.093 2.876l-51.843 137.312L16 266.72v1.717c0 18.897 8.253 34.243 20.344 44c12.09 9.758 27.563 14.31 42.937 14.313c15.376.003 30.878-4.556 42.97-14.313c12.092-9.756 20.344-25.094 20.344-44v-1.843l-.688-1.688L86.97 130.28c23.946-3.003 80.866-8.54 115.5 1.532c23.064 6.71 36.151 20.345 43.436 31.97L210.78 354.468l21.407 30.31c-17.75 7.75-32.593 24.84-37.562 51.345c-56.076 6.195-95.47 20.74-95.47 37.688h311.876c0-16.947-39.392-31.493-95.467-37.688c-4.91-26.6-19.57-44.112-37.188-51.906l21-29.75L264 162.28c7.457-11.275 20.388-24.045 42.47-30.468c34.955-10.167 92.615-4.42 116.155-1.437l-50.875 134.75l-.625 1.594v1.717c0 18.897 8.253 34.243 20.344 44c12.09 9.758 27.593 14.31 42.967 14.313c15.375.003 30.877-4.556 42.97-14.313c12.09-9.756 20.343-25.094 20.343-44v-1.843l-.688-1.688L441 127.562l-.938-2.28l8.782-8.438l-15.594-14.25s-84.556 12.38-129.25 0s-49.53-49.5-49.53-49.5M77.53 156.656l44.22 108.375H36.594L77.53 156.657zm355.158 0l44.218 108.375H391.72l40.967-108.374z","M217 28.098v455.804l142-42.597V70.697zm159.938 26.88l.062 2.327V87h16V55zM119 55v117.27h18V73h62V55zm258 50v16h16v-16zm0 34v236h16V139zm-240 58.727V233H41v46h96v35.273L195.273 256zM244 232c6.627 0 12 10.745 12 24s-5.373 24-12 24s-12-10.745-12-24s5.373-24 12-24M137 339.73h-18V448h18zM377 393v14h16v-14zm0 32v23h16v-23zM32 471v18h167v-18zm290.652 0l-60 18H480v-18z","M418.813 30.625c-21.178 26.27-49.712 50.982-84.125 70.844c-36.778 21.225-75.064 33.62-110.313 38.06a310 310 0 0 0 6.813 18.25c16.01.277 29.366-.434 36.406-1.5l9.47-1.53l8.436-1.28l.22 10.186a308 308 0 0 1-1.095 18.72l56.625 8.843q1.289-.145 2.563-.157c11.188-.114 21.44 7.29 24.468 18.593c.657 2.448.922 4.903.845 7.313c5.972-2.075 11.753-4.305 17.28-6.72l9.595-4.188l2.313 10.22a340 340 0 0 1 7.375 48.062C438.29 247.836 468.438 225.71 493 197.5c-3.22-36.73-16.154-78.04-39.125-117.813a291 291 0 0 0-2.22-3.78l-27.56 71.374c5.154.762 10.123 3.158 14.092 7.126c9.81 9.807 9.813 25.69 0 35.5c-9.812 9.81-25.722 9.807-35.53 0c-8.86-8.858-9.69-22.68-2.532-32.5l38.938-100.844a322 322 0 0 0-20.25-25.937zM51.842 118.72c-8.46 17.373-15.76 36.198-21.187 56.436c-14.108 52.617-13.96 103.682-2.812 143.438c13.3-2.605 26.442-3.96 39.312-4.03c1.855-.012 3.688.02 5.53.06c20.857.48 40.98 4.332 59.97 11.5a355 355 0 0 1-1.656-34.218c0-27.8 3.135-54.377 9-78.937l2.47-10.407l9.655 4.562c29.467 13.98 66.194 23.424 106.28 25.22c5.136-20.05 8.19-39.78 9.408-58.75c-35.198 4.83-75.387 2.766-116.407-8.22c-38.363-10.272-72.314-26.78-99.562-46.656zm230.594 82.218c-1.535 10.452-3.615 21.03-6.218 31.687a313 313 0 0 0 46-3.97a24.98 24.98 0 0 1-1.532-21.748zM105 201.375l4.156 18.22l-21.594 4.905c8.75 5.174 13.353 15.703 10.594 26c-3.32 12.394-16.045 19.758-28.437 16.438c-12.394-3.32-19.76-16.075-16.44-28.47a23.2 23.2 0 0 1 3.126-6.874l-21.062 4.78l-4.125-18.218l73.78-16.78zm388.594 22.813c-25.53 25.46-55.306 45.445-86.906 60.5c.05 2.397.093 4.8.093 7.218c0 9.188-.354 18.232-1.03 27.125c16.635 1.33 32.045-1.7 45.344-9.374c25.925-14.962 40.608-45.694 42.5-85.47zm-338.844 3c-4.03 19.993-6.33 41.31-6.406 63.593l.125-.342c30.568 10.174 62.622 17.572 95.25 21.375l7.5.875l.718 7.5l5.687 60.125l-18.625 1.75l-2.53-26.75a23.1 23.1 0 0 1-14.845.968c-12.393-3.32-19.76-16.042-16.438-28.436c.285-1.06.647-2.08 1.063-3.063a497 497 0 0 1-57.406-14.53c2.69 49.62 16.154 94.04 36.094 126.656c22.366 36.588 52.13 57.78 83.968 57.78c31.838.003 61.602-21.19 83.97-57.78c19.536-31.96 32.846-75.244 35.905-123.656a499 499 0 0 1-48.25 11.656c1.914 4.57 2.415 9.78 1.033 14.938c-3.322 12.394-16.045 19.758-28.438 16.437a23 23 0 0 1-2.125-.686l-2.5 26.47l-18.594-1.752l5.688-60.125l.72-7.5l7.498-.875c29.245-3.407 57.995-9.717 85.657-18.312v-1.594c0-21.573-2.27-42.23-6.064-61.75C351.132 242.653 313.092 250 272.312 250c-43.59 0-83.986-8.658-117.562-22.813zm-87.5 105.968c-10.87.102-21.995 1.22-33.375 3.313c12.695 31.62 33.117 53.07 59 60c16.9 4.523 34.896 2.536 52.813-5.25c-4.382-13.89-7.874-28.606-10.344-43.97c-21.115-9.623-43.934-14.32-68.094-14.094zm137.5 80.22h130.813c-40.082 44.594-92.623 42.844-130.813 0","M256 16c-24 0-72 24-72 48s48 24 72 96c24-72 72-72 72-96s-48-48-72-48M64 184c-24 0-48 48-48 72s24 72 48 72s24-48 96-72c-72-24-72-72-96-72m384 0c-24 0-24 48-96 72c72 24 72 72 96 72s48-48 48-72s-24-72-48-72m-189.906.03A72 72 0 0 0 184 256a72 72 0 0 0 144 0a72 72 0 0 0-69.906-71.97M256 352c-24 72-72 72-72 96s48 48 72 48s72-24 72-48s-48-24-72-96","M258.148 20.822q-1.668.012-3.343.055c-39.32 1.041-81.507 15.972-123.785 50.404l-6.028 4.91l-5.732-5.25c-12.644-11.578-20.276-27.633-25.653-43.716c-8.974 36.98-14.631 81.385-9.232 114.523c18.065.908 45.409-2.177 73.7-7.818c17.858-3.561 36.048-8.126 53.064-13.072c-13.419-2.911-25.896-6.882-38.143-12.082l-16.088-6.832l14.906-9.127c46.367-28.393 80.964-40.686 120.235-35.553c33.105 4.327 69.357 20.867 119.066 47.271c-25.373-36.314-62.243-64.737-104.728-76.994c-15.402-4.443-31.553-6.828-48.239-6.719M346 116c-46.667 0-46.666 0-46.666 46.666V349.4c0 9.596.007 17.19.414 23.242a665 665 0 0 1 50.656-12.223c24.649-4.915 48.367-8.224 67.916-8.41c6.517-.062 12.571.224 18.041.912l6.31.793l1.358 6.213c2.464 11.265 3.673 23.447 3.914 36.059c38.032-.19 38.057-3.06 38.057-46.65V162.665C486 116 486 116 439.334 116a227 227 0 0 1 3.978 7.64l12.624 25.536l-25.004-13.648c-13.085-7.143-25.164-13.632-36.452-19.528zm-281.943.016c-38.032.19-38.057 3.06-38.057 46.65V349.4C26 396 26 396 72.666 396a227 227 0 0 1-3.978-7.64l-12.624-25.536l25.004 13.649c13.085 7.142 25.164 13.632 36.452 19.527H166c46.667 0 46.666 0 46.666-46.666V162.666c0-9.626-.006-17.24-.416-23.304a665 665 0 0 1-50.654 12.22c-32.865 6.554-64.077 10.25-85.957 7.498l-6.31-.793l-1.358-6.213c-2.464-11.265-3.673-23.446-3.914-36.058m354.619 254.078c-17.543.25-40.826 3.206-64.75 7.977c-17.859 3.56-36.05 8.125-53.065 13.072c13.419 2.91 25.896 6.881 38.143 12.082l16.088 6.832l-14.906 9.127c-46.367 28.392-80.964 40.685-120.235 35.553c-33.105-4.327-69.357-20.868-119.066-47.272c25.373 36.315 62.243 64.738 104.728 76.994c52.573 15.166 113.872 6.343 175.367-43.74l6.028-4.91l5.732 5.25c12.644 11.579 20.276 27.633 25.653 43.717c8.974-36.981 14.631-81.386 9.232-114.524c-2.788-.14-5.748-.204-8.95-.158z","M128.688 115.594v147.75h285v-147.75zm-111.844 20.47c17.374 47.14 54.372 80.413 94.906 93.81v-93.81zm414.375 12.31v88.657c21.457-9.083 42.92-25.257 64.374-47.374c-21.52-22.562-42.633-35.173-64.375-41.28zm-226.25 132.47c-12.15 38.536-33.897 71.5-60.595 100.47l257.844-.002c-28.705-29.016-49.952-62.054-61.5-100.468H204.97zM101.843 400v43.78h337.562V400z","M252.094 19.438c-18.092-.063-35.548 9.82-43.125 28.437v9.688l-11.376-2.5c-14.316-3.17-25.792-1.15-33.375 3.843c-7.585 4.994-12.174 12.898-12.345 25.438c-.13 9.54 1.93 15.82 4.813 20s6.673 6.672 11.906 8.062c10.465 2.78 26.67-.357 41.094-8.75l5.968-3.47l5.063 4.658c8.405 7.744 14.51 11.07 20.56 12.25c6.052 1.18 13.046.318 23.44-2.875l9.842-3.032l2.063 10.093c2.695 13.158 14.91 23.407 29.125 23.407c13.237 0 23.67-9.028 27.313-21.468l2.218-7.532l7.783.843c8.855.99 19.41-4.045 25-10.343l6-6.75l6.968 5.782c18.61 15.487 35.46 16.96 47.283 11.468c11.82-5.494 20.18-18.602 19.25-38.782c-.88-18.827-10.97-30.448-25.5-35.812c-14.532-5.364-33.76-3.61-51.282 8.218l-7.436 5.032l-5.344-7.25c-7.038-9.585-17.09-15.485-26.72-17c-9.628-1.516-18.487.928-25.374 8.406l-7.406 8.03l-6.78-8.56c-10.443-13.165-25.214-19.482-39.626-19.532zM65.22 119.968C37.8 203.65 25.784 289.07 28.812 376.19c39.55 17.23 81.422 18.105 123.437 18a957 957 0 0 0 6.594-34.22c-32.102 1.678-64.094 2.52-94.313-9.124c-2.33-66.88 6.917-121.622 28-187.03c27.318 6.5 55.01 8.61 83.25 7.467c-.07-11.715-.387-22.556-1.03-32.31c-37.168-1.726-73.593-8.642-109.53-19zm148 2.97c-6.57 3.29-13.37 5.82-20.19 7.406c3.092 33.456 1.947 78.392-2.186 127.094c-4.777 56.28-13.866 116.5-26.438 166.718H434.25c-9.932-52.565-18.812-111.61-23.594-166.72c-3.87-44.618-5.233-86.115-2.03-119.717c-10.777-1.282-22.047-5.642-32.938-13.22c-7.498 5.988-16.954 10.145-27.25 10.75c-7.46 16.247-23.42 28.125-42.688 28.125c-19.644 0-36.84-11.86-44.344-28.938c-8.26 1.885-15.993 2.507-23.72 1c-8.57-1.67-16.468-6.014-24.467-12.5zm-78.376 319.906L116.22 491.25h358.686l-21.72-48.406h-318.34z","M258.75 23.563c-27.913 0-93.875 87.237-93.875 158.593c0 59.35 29.018 79.715 68.625 94.875c-15.47-15.607-26.03-43.75-26.03-76.186c0-49.232 31.292-89.188 53.25-89.188c21.132 0 53.25 39.955 53.25 89.188c0 30.39-9.41 56.833-23.283 72.937c36.097-18.016 61.938-35.72 61.938-91.624c0-71.356-66.786-158.594-93.875-158.594zm6.72 175.906l-18.5 2.686c5.764 39.366 6.665 69.034 4.25 97.875c-24.957-.97-49.677-5.972-73.69-14.75v95.47c-3.295 25.668-22.434 30.526-22.093 53.47c.29 19.547 14.998 26.003 22.094 17.624v36.28h164.69v-88.343c8.615 10.89 27.17 3.06 27.53-21.31c.432-29.117-24.597-34.605-27.53-68.814V285.28c-23.916 8.88-48.17 13.702-72.314 14.72c2.337-29.752 1.383-60.792-4.437-100.53z","m463.46 37.008l-30.694 50.738l-7.043-2.28c-27.146-8.797-71.525-7.15-97.6.11L321.22 87.5l-28.68-48.543c-33.63 69.254-32.264 117.56-14.79 148.574c18.71 33.208 57.378 49.09 99.117 48.574c48.743-.606 88.968-19.665 107.035-54.194c16.918-32.332 15.684-80.456-20.443-144.902zM323.935 137.594c18.45.1 29.36 15.338 31.462 36.644c-37.11 17.91-53.963 3.398-61.173-26.545c11.382-7.063 21.324-10.144 29.71-10.1zm109.26 0c8.385-.045 18.328 3.036 29.71 10.1c-7.21 29.942-24.064 44.454-61.174 26.544c2.104-21.306 13.014-36.545 31.463-36.644zm-293.553 50.96q-1.839-.014-3.66.018c-30.175.536-56.142 10.59-75.743 26.574c-43.444 35.43-57.27 100.752-12.824 166.192c20.293 33.995 44.432 54.24 70.797 64.187c32.85 12.395 66.655 8.823 99.94 4.114s65.854-10.63 96.896-8.42c31.04 2.212 62.09 10.18 90.505 41.165c19.374 21.125 46.887-1.627 23.82-24.156c-35.024-34.207-72.527-47.42-109.377-50.04s-72.2 4.698-104.207 9.228s-60.272 6.552-84.558-2.61c-14.39-5.43-28.308-14.802-41.55-31.142h351.744c13.673-52.293 14.867-106.368 1.873-142.072c-19.765 8.49-42.412 12.9-66.2 13.197h-.002c-29.85.37-59.458-6.925-82.907-22.823a426 426 0 0 0-14.292 9.685l-5.734 4.057l-5.49-4.382c-46.63-37.2-91.028-52.48-129.03-52.773z","m408.256 119.46l-37.7 52.165l19.57 44.426l34.8-37.214l-16.67-59.375zm86.074 12.513L384.44 249.498L334.01 135.02l-75.162 132.947l-86.948-131.78l-33.334 114.122L17.922 132.83l39.3 127.6c1.945-.348 3.94-.54 5.98-.54c18.812 0 34.26 15.452 34.26 34.262c0 13.823-8.346 25.822-20.235 31.22l5.337 17.33c12.425 25.466 71.863 45.152 176.582 47.206c110.805 2.174 178.12-17.54 189.854-47.207h-.002l4.357-20.26c-16.836-2.114-30.02-16.612-30.02-33.986c0-18.81 15.45-34.262 34.263-34.262c3.513 0 6.91.54 10.11 1.54l26.622-123.762zm-391.77 2.04l1.22 56.337l25.56 24.89l9.592-32.842l-36.37-48.386zm150.585 2.91l-24.483 51.36l28.955 43.885l24.922-44.08l-29.395-51.166zm204.453 135.962c-8.712 0-15.575 6.862-15.575 15.572s6.863 15.574 15.575 15.574s15.572-6.863 15.572-15.573s-6.86-15.572-15.572-15.572zM63.2 278.58c-8.71 0-15.573 6.864-15.573 15.574s6.862 15.573 15.574 15.573s15.573-6.862 15.573-15.573s-6.86-15.574-15.572-15.574zm130.33 17.842c18.812 0 34.26 15.45 34.26 34.262c0 18.81-15.448 34.26-34.26 34.26c-18.813 0-34.262-15.45-34.262-34.26s15.45-34.262 34.26-34.262zm131.234 0c18.812 0 34.26 15.45 34.26 34.262c0 18.81-15.448 34.26-34.26 34.26c-18.813 0-34.262-15.45-34.262-34.26s15.45-34.262 34.262-34.262m-131.235 18.69c-8.713 0-15.573 6.86-15.573 15.572c0 8.71 6.86 15.574 15.572 15.574c8.71 0 15.572-6.864 15.572-15.574s-6.86-15.573-15.573-15.573zm131.234 0c-8.712 0-15.573 6.86-15.573 15.572c0 8.71 6.862 15.574 15.574 15.574s15.574-6.864 15.574-15.574s-6.862-15.573-15.574-15.573z","M413.28 123.063C366.787 123.317 306.08 143 255.845 143c-56.868 0-124.174-23.704-171-19.156c-23.414 2.274-40.642 10.16-52.28 30.937c-11.64 20.78-17.23 56.337-10.97 113.19c8.578 77.917 73.225 118.973 128.656 99.405c11.513-4.064 30.972-25.256 49-46.125c9.014-10.434 17.993-20.687 27.03-28.72c9.04-8.03 18.23-14.624 29.564-14.624c11.335 0 20.493 6.594 29.53 14.625c9.04 8.033 18.018 18.286 27.032 28.72c18.028 20.87 37.487 42.06 49 46.125c55.45 19.574 118.93-21.672 128.688-99.563c7.137-56.986 1.753-92.528-9.938-113.28c-11.69-20.754-29.346-28.665-53.22-30.907c-2.983-.28-6.05-.46-9.186-.53c-1.47-.035-2.97-.04-4.47-.032zM135.064 181.72c22.378-.2 44.746 10.556 67.125 30.78c-43.4 54.67-108.488 37.044-130.188 0c21.022-20.738 42.04-30.594 63.063-30.78m234.625 0c.7-.016 1.394-.007 2.093 0c21.023.186 42.073 10.042 63.095 30.78c-21.7 37.044-86.82 54.67-130.22 0c21.68-19.592 43.354-30.312 65.033-30.78z","M257.375 32.03C139.957 87.197 42.343 247.886 17.5 367.75c71.742 0 124.22 22.845 162.094 63.03l10.47-11.436c-28.06-28.873-64.935-52.446-113.564-75.906c26.142-65.033 66.028-163.458 116.72-169.188c19.835-2.243 41.05 9.735 64.155 43.438c72.33-120.27 141.014 38.54 180.875 125.75c-47.687 25.854-84.5 49.463-112.97 78.718l9.25 10.406c37.335-39.758 89.657-64.812 162.72-64.812C467.784 249.384 377.24 90.37 257.375 32.03m-79.72 243.314c-15.3-.083-26.405 6.436-26.405 16.656c0 12.58 16.834 26.038 37.594 30.063s37.594-2.92 37.594-15.5s-16.835-26.038-37.594-30.063c-3.893-.755-7.657-1.137-11.188-1.156zm156.345 0c-3.53.02-7.295.4-11.188 1.156c-20.76 4.025-37.593 17.483-37.593 30.063s16.833 19.524 37.592 15.5c20.76-4.025 37.594-17.484 37.594-30.063c0-10.22-11.105-16.74-26.406-16.656z","M226.878 16v243.274a120.023 120.023 0 0 0 30 236.71a119.996 119.996 0 0 0 29.998-236.242v-93.747h59.998v-44.998h-59.998v-45h89.997V16zm25.312 299.99a60 60 0 0 1 2.343 0a60 60 0 0 1 2.343 0a59.998 59.998 0 0 1 0 119.996a60.044 60.044 0 0 1-4.688-119.996z","M256.53 19.094c-28.53 0-51.842 23.313-51.842 51.843c0 13.565 5.28 25.95 13.875 35.22l-110.532 78.53h296.814l-110.594-78.25c8.755-9.297 14.156-21.8 14.156-35.5c0-28.53-23.344-51.843-51.875-51.843zm0 18.687c18.432 0 33.19 14.727 33.19 33.157c0 9.792-4.177 18.538-10.845 24.594l-22.72-16.06l-22.25 15.81c-6.497-6.044-10.53-14.687-10.53-24.343c0-18.43 14.726-33.156 33.156-33.156zM96.44 204l3.343 11.875l65.376 232.75l1.906 6.813h178.876l1.937-6.813l65.375-232.75L416.594 204H96.437zm24.656 18.688h270.812L331.78 436.75H181.25l-60.156-214.063zm146.187 16.687c29.012 47.73-76.807 70.517-60.155 133.75c11.2 25 29.146 41.394 50.22 42.03c48.84 0 73.57-53.528 60.75-99.842c-4.847 24.07-24.934 34.845-34.876 22.375c-24.115-30.248 36.436-56.768-15.94-98.313zM127.25 473.72v18.686h258.594V473.72z","M496.938 14.063c-95.14 3.496-172.297 24.08-231.282 55.812l-29.47 49.28l-4.967-28.093c-10.535 7.402-20.314 15.222-29.314 23.407l-14.687 45.06l-5.032-25.155c-40.65 45.507-60.41 99.864-58.938 155.906c47.273-93.667 132.404-172.727 211.97-221.155l9.717 15.97c-75.312 45.838-156.387 121.202-202.187 208.25h12.156c19.78-12.02 39.16-26.858 58.406-43.44l-30.28 1.595l54.218-23.094c46.875-43.637 93.465-94.974 143.313-138.28l-24.47-5.19l56.5-21.03c26.853-20.485 54.8-37.844 84.344-49.843zM59.53 312.03v30.408H194V312.03zm20.376 49.095L47.25 389.813L24.97 474.78l14.53 15.876h177.22l14.56-15.875L209 389.814l-30.906-28.688H79.906z","M281.31 21.217L239.997 127.13l76.01 103.673l97.135-7.532l-3.1-79.284l-78.2-12.468l-1.61 41.535l29.11 7.568l-.766-14.1l18.662-1.012l2.15 39.635l-68.41-17.788l3.004-77.61l68.65 10.946l-2.456-86.044l-98.863-13.43zM243.63 66.39l-73.702 39.917L195.885 243.7l141.306 80.704l154.447-80.037l-11.252-142.205l-79.617-.988l.642 22.512l26.705 4.257l4.403 112.57l-125.436 9.727l-88.227-120.338l24.774-63.51zm-93.107 88.706q-4.488-.025-9.054.06c-9.456.174-19.425.853-29.44 1.594c9.427 13.32 18.694 26.165 30.157 35.938c7.894 6.73 16.835 12.308 28.075 16.056l-10.1-53.453q-4.775-.166-9.64-.194zm25.57 84.51c-14.278 5.27-27.16 13.25-39.437 23.55c-17.875 14.995-34.273 35.22-50.625 58.47c56.9 2.6 100.16-6.41 147.316-35.01l-54.223-30.966l-3.03-16.045zm270.854 48.968l-50.64 26.244c27.874 20.83 54.865 27.206 90.162 28.557c-8.76-21.213-22.617-39.484-39.523-54.8zm-189.853 4.895c-14.566 9.75-28.84 17.8-43.156 24.342c.37 10.843 2.813 19.703 6.968 26.47c-29.49 37.69-61.714 72.017-96.78 102.843c-17.584-1.215-24.577-19.137-17.845-37.344c-22.758 18.074-30.427 42.166-20 68.376a716 716 0 0 1-20.78 15.344h45.344c25.65-20.11 49.915-41.82 72.844-65.094c29.485 9.192 54.05-1.51 69.625-27.97c-14.975 8.052-31.217 5.627-37.438-6.686a803 803 0 0 0 28.156-34.125c7.25 1.21 15.586.57 24.72-2.03c-8.863-17.974-13.326-39.19-11.656-64.126zm18.133 17.065c1.205 25.213 10.463 44.01 24.648 60.12c17.914 20.346 44.73 35.942 73.625 50.814c7.79-33.575 9.555-62.664-2.05-93.77l-34.692 17.978z","M257.563 25.156c353.16 276.87 16.918 408.895-87.875 293.25l-40.75 37.125l50.812 50.345c217.562 181.363 524.73-252.058 77.813-380.72M110.75 364.28c-5.525 1.065-8.975 2.957-11.313 5.25c-1.956 1.922-3.248 4.556-4.25 7.564l55.188 52.844c5.468-1.008 9.264-2.796 11.28-4.688c1.997-1.872 3.095-3.864 3.095-7.53zm-24.72 30.314L30.407 445.28c-16.737 27 14.693 61.198 51.093 44.66l51.53-50.282l-47-45.062z","M297.8 422h-3.6l-28.9 58h25.5v17H185.9v-17h44.2l19.8-62c-41.2-7-73.9-25.5-96.9-58.7l-4 28.5c-23.5-19.2-38-49.3-33.9-101.7l-11.5 51.8s-32.45-25.7-12.7-99.1C44.59 145 56.22 23.5 160.8 23.5c137.9 0 86.6 152.8 109.2 190.3l28.4 29.2c-14.1-10.3-27.7-17-40.2-20.7c-36.2-10.8-65.6 1.6-81.1 24.7c-15.2 22.5-17.3 56.1 2.2 90c18 31.1 55.1 63 118.5 85m97.3 1c-113.9-15-174.2-55.6-197.7-96.4c-14.8-25.6-14.5-50.9-3-67.9c11-16.4 32.2-24.1 57.9-16.5c42.8 12.7 95.7 64.5 142.8 180.8m-44.3-125.9l96.2 99.2c-12.4 3.5-24.6 6.7-36.4 9.7c-19.2-45.8-39.5-81.5-59.8-108.9M163.1 74.9c-15.3-15.4-29.2-20.1-40.4-18.6c-13.5 1.8-24.49 12.7-30.77 28.8c-16.69 42.9.21 122.8 71.17 122.8c71 0 87.9-79.9 71.2-122.8c-6.3-16.1-17.3-27-30.8-28.8c-11.2-1.5-25.1 3.2-40.4 18.6m-6.4 17.8l6.4 7.5l6.4-7.5c12.5-14.8 22.8-21.1 31.8-19.9c8.1 1.1 13.7 8.6 17.5 18.4c13.4 34.6 1.6 100-55.7 100s-69.1-65.4-55.6-100c3.7-9.8 9.3-17.3 17.4-18.4c9-1.2 19.4 5.1 31.8 19.9m-41.4 24.8l15.4 4.3l22.8 56l19.4-.5l19.6-55.3l16.8-6.7l-7.8-19.4l-25.5 10.3l-13.6 38.3l-16.2-40l-25.3-7.1z","M382.7 27.2c4.8 2.25 8.5 5.18 11.5 8.94c-27.3 19.88-43.5 52.15-53.1 84.86c-11.6 39.4-14.1 80.2-14.1 104.8h18c0-23.4 2.5-62.9 13.3-99.7c8.6-29.19 22.3-56.12 43.4-73.03c1.2 4.94 1.9 10.46 2.1 16.52c.6 22.68-5.6 52.11-14.4 81.61c-8.9 29.6-20.3 59.4-29.6 83.9c-3.8 10.2-14.7 50.7-11.4 54.7c15.9 21.8 26.6 48 26.6 76v3.7l2.6 2.7c14.3 14.2 15.9 25.5 11.7 37.6c-4.3 12.1-16.3 25.3-32.5 36.6c-32.3 22.8-80.8 38.4-100.8 38.4s-68.5-15.6-100.8-38.4c-16.2-11.3-28.2-24.5-32.5-36.6c-4.2-12.1-2.6-23.4 11.7-37.6l2.6-2.7v-3.7c0-28 10.7-54.2 26.6-76c3.3-4-7.6-44.5-11.4-54.7c-9.3-24.5-20.7-54.3-29.6-83.9c-8.8-29.5-15-58.89-14.4-81.59q.3-9.15 2.1-16.5c21.1 16.9 34.8 43.8 43.4 72.99c10.8 36.8 13.3 76.3 13.3 99.7h18c0-24.6-2.5-65.4-14.1-104.8c-9.6-32.7-25.8-64.99-53.1-84.89c3-3.7 6.7-6.7 11.5-8.9c3.6.9 13.2 6.1 23.4 16.9c11.2 11.9 23.7 29.4 34.5 50.1c21.7 41.39 37 95.79 27.9 145.99c12.4-3.9 26.7-5.9 40.9-5.9s28.5 2 40.9 5.9c-9.1-50.2 6.2-104.6 27.9-146c10.8-20.72 23.3-38.19 34.5-50.13c10.2-10.8 19.8-15.94 23.4-16.87M304 308.8c-13.7 0-25 11.3-25 25s11.3 25 25 25s25-11.3 25-25s-11.3-25-25-25m-96 0c-13.7 0-25 11.3-25 25s11.3 25 25 25s25-11.3 25-25s-11.3-25-25-25m96 18c4 0 7 3 7 7s-3 7-7 7s-7-3-7-7s3-7 7-7m-96 0c4 0 7 3 7 7s-3 7-7 7s-7-3-7-7s3-7 7-7m48 34c-8.6 0-17 1-24.4 3.5c-3.7 1.2-7.1 2.7-10.2 5.3c-3.2 2.5-6 6.7-6.4 11.6l-.4 6l32.4 16.2v27c-.3.2-2.2.7-5.4 0c-6.5-1.6-17.1-8-26.1-21.6l-15 10c11 16.6 24.4 26.2 36.9 29.1c6.3 1.5 12.3 3.4 18.6 3.4s12.3-1.9 18.6-3.4c12.5-2.9 25.9-12.5 36.9-29.1l-15-10c-9 13.6-19.6 20-26.1 21.6c-3.2.7-5.1.2-5.4 0v-27l32.4-16.2l-.4-6c-.4-4.9-3.2-9.1-6.4-11.6c-3.1-2.6-6.5-4.1-10.2-5.3c-7.4-2.5-15.8-3.5-24.4-3.5m0 18c5.3 0 10.3.7 14.6 1.7l-14.6 7.2l-14.6-7.2c4.3-1 9.3-1.7 14.6-1.7","m202.2 116.5l.9 24.3l69 25.4l7.8-21zm92.7 10.9l-9.2 22.5l55.6 46.2l14.5-17.1zm-100.2 10.7l-75.7 1.4l10.9 22.2l65.2-1.2zm-75.3 24.8l-65.64 34.3l20.1 14.9l56.04-29.2zm255 2.1l-14.9 17.7l43.2 61.1c-11.9 6.1-24.4 13.3-36.5 19.9c-40.1-64.6-101-1.2-47.3 38.2c-43.3 67.9-159.7-10.4-240.61 66.5c-8.44-6.5-14.9-56.3-15.15-61.1l-22.48 1c2.58 31.6 8.9 56.5 19.44 82.5h299.4c44.5 0 88.1-12.5 125.8-36.1c4.2-2.7 7.6-11.1 7.8-18.2H473c-3 0-5.9-1.6-7.3-4.3c-1.5-2.8-1.4-6 .3-8.6l8.6-13.6c-15.9-7.9-43.3-27.7-50.1-72.3l-.4-2.6zM63.46 218.4l-44.45 75.8l25.37 1.2l38.49-65.5zM385 282.5c3.8-.1 7.8.5 11.9 1.9c13.1 4.3 21.2 15 18.2 23.7c-3 8.9-15.8 12.4-28.9 8.1c-13-4.4-21.1-15.1-18.1-23.8c2-6 8.7-9.6 16.9-9.9","M206.135 23.568c-61.993.106-133.212 38.319-173.762 85.328c0 0 94.532-8.388 109.732 35.477c24.55 70.846-103.768 62.832-105.619 173.623c-1.394 83.471 89.36 169.758 176.1 169.812c4.214 1.405 181.953 0 181.953 0c19.783-.28 20.606-22.551-48.812-36.637c145.592-147.853-86.742-159.073-85.456-45.779c-17.956-18.803.577-99.816 97.692-95.832c32.91 23.48 51.817 27.373 88.56 19.284c6.982-1.537 12.05-25.665-5.462-27.064l-31.78-2.54c-28.106-25.677-34.818-36.477-6.67-57.463c68.87 18.058 77.047 12.076 77.016-13.33c-.03-24.855-9.527-90.633-65.832-93.815c-7.701-10.311 9.79-42.042-3.953-42.957c-19.014-1.266-50.482 28.417-46.266 43.787c-18.335 7.755-38.728 31.156-59.15 59.614c-69.316 25.43-119.49 142.639-120.15 170.632c-.579-182.435 153.242-180.594 140.216-244.77c-14.07-69.324-66.992-97.458-118.357-97.37M432.807 169.97c7.164 0 12.972 5.808 12.972 12.973c0 7.164-5.808 12.972-12.972 12.972c-7.165 0-12.973-5.808-12.973-12.972c0-7.165 5.808-12.973 12.973-12.973","M319.398 26.76c-9.51-.074-19.237 2.177-28.966 8.615c-75.118 49.7-18.154 114.97-2.026 166.176c11.882 2.75 26.068 3.496 40.574 1.786c17.012-2.006 34.346-7.262 49.022-15.365c-6.18-11.668 3.62-29.6 9.035-38.728l83.396-8.392c12.108-7.608 21.486-19.257 4.055-24.213l-82.885-11.448c7.013-28.32-22.403-65.608-41.035-71.92c-9.898-3.354-20.393-6.427-31.17-6.51zm29.043 49.21c8.286 0 15 6.716 15 15c0 8.285-6.714 15-15 15c-8.283 0-15-6.715-15-15s6.717-15 15-15m43.038 125.055c-18.094 11.122-39.446 17.72-60.388 20.188c-14.264 1.682-28.372 1.5-41.283-.82c-77.015 18.895-133.99 36.876-211.24 36.876c-24.21-3.115-31.616-11.996-50.368-20.08c16.237 56.88 3.742 95.626 64.382 131.193c105.145 50.197 218.445 51.527 320 0c21.96-11.142 33.838-103.735 17.986-127.114c-8.27-12.196-27.656-30.114-39.09-40.245zm-28.93 55.27c.275 28.072-13.338 50.968-33.58 67.04c-20.24 16.074-46.96 26.048-75.013 30.925c-28.053 4.876-57.493 4.613-83.498-.717s-48.854-15.582-62.87-32.49l13.856-11.487c9.996 12.058 29.158 21.53 52.63 26.342c23.47 4.81 50.974 5.107 76.8.617s49.922-13.804 66.902-27.287s26.994-30.408 26.774-52.765l17.997-.178zM176.17 416.35l-.266 44.437c-11.283 5.013-20.25 12.844-27.486 24.455h144c-14.892-14.892-33.408-29.823-64.274-31.777l.188-29.123a481 481 0 0 1-17.986-2.06l-.204 31.265c-5.774.325-11.17.92-16.205 1.844l.21-35.566c-6.128-1.044-12.176-2.194-17.978-3.474z","M370.019 18.023c-2.843-.035-5.859.197-9.075.73c-81.664 13.54-38.657 142.295-36.095 217.397c-84.163-16.327-168.007 121.048-289.118 152.787c58.086 52.473 206.05 89.6 331.739 11.85c39.804-24.622 45.26-92.014 34.343-165.049c-6.703-44.845-71.755-133.176-10.269-141.266l.611-.504c12.884-10.608 16.606-23.842 22.522-37.699l1.699-3.976c-11.688-16.016-23.17-33.986-46.357-34.27m5.08 19.625a9 9 0 0 1 9 9a9 9 0 0 1-9 9a9 9 0 0 1-9-9a9 9 0 0 1 9-9m52.703 34.172c-3.28 8.167-7.411 17.45-14.612 26.293c21.035 7.63 41.929 3.078 63.079-.863c-15.515-9.272-32.003-18.195-48.467-25.43m-89.608 181.053c19.109 25.924 21.374 53.965 11.637 78.183s-30.345 44.797-55.67 60.49c-50.65 31.389-121.288 44.45-170.553 17.11l8.735-15.738c40.364 22.4 106.342 11.833 152.338-16.67c22.997-14.252 40.72-32.684 48.449-51.906s6.596-39.053-9.426-60.79zM273.28 456.322a333 333 0 0 1-19.095 3.232l-3.508 16.426h-13.084l3.508-14.842a400 400 0 0 1-18.852 1.506l-7.408 31.336h95.79v-18h-41.548z","m213.705 344.935l2.7 53.87h-26.24l-19.46-55.41zm150.56.33l-.34 4.38l18.15 49.16h24.44l-5.66-56.51a326 326 0 0 1-36.57 2.97zm32.79-164.08a90 90 0 0 0 13.05-1.12c51.2-7.62 36.49-49.56 36.49-49.56s-40.36 9-52.83 23.42c.02 0-28.12 27.26 3.31 27.26zm81.85-25.33s-6.81 0-15.92.82a47 47 0 0 1-13.28 22.9a117 117 0 0 1 7.44 14.09c25.25-9.43 21.79-37.81 21.79-37.81zm11.8 100.18v41.49s-53.15 31.9-134.5 31.9c-2.19 0-4.44-.15-6.67-.2l-5.48 69.58h-19l-24.45-66.86l-162.59-5.87l-9.4 72.73h-22.63s-48.15-101.58-23.18-182.06c-5.55-3.84-11.38-8.17-16.73-12.7c-5.13 2.65-10.26 4.11-15 3.85c-15.76-.85-28.37-12.73-29.78-14.09l11.16-11.46c2.6 2.5 11.21 9.13 19.48 9.57a8 8 0 0 0 1.7-.11a46.4 46.4 0 0 1-4.59-6.47c-5.65-9.83-7-20.32-3.84-28.79a25.1 25.1 0 0 1 15.94-14.87c11.29-3.81 26.85-3.35 34.75 4.9c2.94 3.07 7.24 9.84 3 20.7c-3.59 9.29-10.85 19.34-19.36 27.12c2.87 2.3 5.94 4.61 9.09 6.87c9.46-20.85 24.84-39.58 48.52-53.76a238.9 238.9 0 0 1 124-34.31a259.14 259.14 0 0 1 120.54 30.12a81 81 0 0 0-7.77 9.25c-7.6 10.67-9.67 20.49-6.15 29.19c2.85 7 10.23 15.42 29.24 15.42a105 105 0 0 0 15.41-1.3a80.5 80.5 0 0 0 24-7.18c15.75 25.72 17.22 58.67 28 61c12.79 2.72 26.29 6.34 26.29 6.34m-406.69-94.52c.43-1.12 1.05-3.11.32-3.87c-1.32-1.38-4.81-2.26-8.92-2.26a29.2 29.2 0 0 0-9.16 1.42c-3.13 1.05-5.12 2.81-6.09 5.38c-1.46 3.95-.46 9.62 2.75 15.19a36.3 36.3 0 0 0 4.79 6.25c6.66-5.82 13.19-14.04 16.31-22.11m331.14 81.55a9.05 9.05 0 1 0-9.05 9.05a9.05 9.05 0 0 0 9.05-9.05","M299.538 26.987c-27.712 4.261-39.38 15.192-49.267 22.648l-.053.041l-.053.041c-73.941 57.51-101.795 128.454-108.16 196.262c-6.068 64.64 6.728 126.235 16.002 173.3c-34.558 15.572-55.01 34.272-73.676 63.16c49.896.875 114.104 3.897 154.125-14.92c33.248 24.616 108.192 18.58 125.744 12.72c-15.002-12.068-30.944-22.905-53.937-24.522c-1.684-10.036-2.83-21.368-2.192-30.248c25.491-100.31 58.396-193.682 30.438-315.685c27.736-8.906 78.544-25.196 89.16-35.451c-20.08-15.046-90.089-52.22-128.13-47.346zm60.707 36.559l.867 13.955c-23.91 13.53-34.384 18.079-59.607 24.576c-9.107-16.065-22.116-30.075-33.367-43.555c34.533-19.437 53.308-15.992 92.107 5.024m-72.43 51.62c-.99 18.622-6.979 37.33-10.996 53.891c-7.99-11.08-20.678-17.038-33.222-16.574c-4.64.171-9.26 1.22-13.61 3.207c-8.7 3.976-16.028 11.913-19.63 22.748s-3.732 24.346.396 40.598c6.371 25.08 6.294 69.204 7.719 106.699c.712 18.747 1.8 35.878 4.814 49.297c1.507 6.709 3.403 12.55 6.776 17.539c3.372 4.988 9.425 9.27 16.175 9.25l.336-.002l.334-.026a44 44 0 0 0 3.383-.398c-2.61 21.604 12.917 42.21 12.26 60.81c-9.846-5.039-14.043-9.963-22.057-16.117c-37.715 21.695-84.065 18.818-120.26 17.752c20.485-17.142 36.638-25.124 58.305-33.273c-14.806-66.279-23.097-128.644-18.613-182.904c5.814-61.937 28.745-124.924 93.33-178.202c20.062 5.353 34.83 40.62 34.56 45.705m-24.19 66.569c18.134 32.064 26.544 83.772 22.802 126.738c-1.871 21.483-6.771 40.786-14.04 54.17c-4.19 6.172-22.242 27.486-27.411 19.846c-1.247-1.844-2.888-5.893-4.125-11.4c-2.474-11.016-3.693-27.621-4.393-46.038c-1.4-36.833-.715-80.751-8.258-110.445c-3.515-13.837-2.97-23.85-.761-30.49c6.1-18.223 28.237-14.862 36.185-2.381z","M68.596 28.182c-86.767 50.67-51.027 136.884 123.35 136.884l2.835-70.433c-71.07 14-169.105 15.57-126.184-66.45zm378.455 0c42.92 82.022-55.114 80.45-126.185 66.45l2.836 70.434c174.378 0 210.117-86.213 123.35-136.884zM174.206 220.768c-3.798.104-7.758.785-11.816 2.087c-1.887 29.822 11.63 50.308 48.516 39.88c-.462-26.26-16.194-42.53-36.7-41.967m167.213 0c-20.507-.563-36.24 15.707-36.7 41.966c36.886 10.43 50.404-10.057 48.518-39.88c-4.058-1.3-8.02-1.982-11.818-2.086m-53.123 162.7l-10.793 15.266c15.535 10.978 19.19 32.196 8.21 47.73C274.736 462 253.533 465.64 238 454.663c-15.535-10.978-19.19-32.193-8.21-47.728a34.2 34.2 0 0 1 7.288-7.543l-11.263-14.894a52.9 52.9 0 0 0-11.292 11.645c-16.805 23.784-11.098 56.982 12.685 73.788s56.956 11.098 73.762-12.686s11.11-56.967-12.672-73.773z","M363.426 18.516s-43.17 34.89-62 89.74c-7.55 22.02-12.52 43.05-14.77 60.69c-25 5.23-70.76 33.85-70.76 33.85l-35-3.79l12.08 18.29l-36.08 5.71l15.83 14.89l-30.37-1.35l3.37 12.82l-27-.68l2.7 20.798l-23.63-4.548l2.7 23.62l-18.9-3.77l-.67 19.288l-29.7-4.72l2.7 22.27L18 332.085V494h178.46l67.597-115.734l-36-45.782l12.63-9.82l44.43 56.53c4.5 4.47 9.25 8.63 12.5 10c17.69 7.47 53.25 8.35 69.69 18.21c9.25 5.52 20.38 26.832 30.52 30.522c1.76.516 3.595.742 5.43.67c8.88 0 22.65-3.112 22.65-3.112l12.49 12.16l11.66-10l-30.59-31.32l11.44-11.19l32.38 33.09l2.19-1.548s9.76-54.132 3.2-70.512c-7.79-19.47-45.732-43.81-57.232-61.35c-9.47-14.4-16.998-49.51-27.468-63.18c-10.17-13.32-31.17-33.618-52.17-47.618c8.99-15.24 17.91-34.76 25.41-56.62c18.83-54.88 6.21-108.88 6.21-108.88zm65.79 21.7s-22 11.37-45.94 33.8a214 214 0 0 1-10.92 58.61a354.6 354.6 0 0 1-19.66 46.71c3.28 2.51 6.47 5.1 9.58 7.71a357.6 357.6 0 0 0 32.94-43.892c31.32-48.77 34-102.94 34-102.94zm-86.43 214.01c13.597 0 20.403 16.437 10.79 26.05s-26.05 2.805-26.05-10.792c0-8.427 6.833-15.26 15.26-15.26zm106.98 101.92c2.69 0 4.88 7 4.88 15.7s-2.19 15.7-4.88 15.7s-4.88-7.03-4.88-15.7s2.19-15.7 4.88-15.7","m139.3 20.25l-16.1 4.5c9.4 33.5 22.3 51.1 37 60.3c14.9 9.4 32.1 10.2 50.9 8.5c25-2.3 53.2-9.6 82 1.1c7.8 3.5 16 7.95 24.7 13.85c4.6-1.4 8.6-3.2 12.6-4.5c0 0 3.2-10.25-2-23.35c-4.5-11.5-15.7-26-44-36.2l-5.6 15.6c17.4 6.4 26.8 14.3 31.6 21.8c.7 1.1 1.2 2.1 1.7 3.1c-3.8-2-7.7-3.8-11.5-5.2c-28.1-13-50.6-13.8-68.6-15.8c-9.6-1-17.7-2.2-24.4-7c-6.7-4.9-11.7-13.4-16-28.2l-16 4.7c5.7 19.6 13.3 30.4 22.2 36.9c4 2.9 8.3 5 12.9 6.5c-15.8.85-30.7.67-41.7-5.9c-12.2-7.7-21.9-22.9-29.7-50.7m89.5 3.6c-.9 11.2 1.1 20.3 4.4 27.7c7.7.96 14.4 1.1 21.4 2.3c-5.4-6-10.2-15.2-9.2-28.8zm120.3 13.5l-10.9 12.5c8.2 7.2 10.5 15.8 10.5 23.1c-4.4-3.92-8.4-6.53-13.1-8.9c7.2 8.42 8.2 23.36 8.7 31.4l15.5 1.7s17.6-35.2-10.7-59.8m-80.7 69.35c-17.5 2-26.8-2.6-32.4 13.8c0 0 18.8 27.9 68.9 27.2c-2.8 11.4-1.5 19.8-1.5 29.9c0 33.6-27 62.9-86.5 62.9c-30.2 0-66.9 5.4-94.9 20.5c-19.9 10.7-35.47 26.2-42.36 47.7l7.81 10.9l14.95.2v61.7l-18.24 28.3l5.24 82h17.3l1.5-66c8.6-5 28.3-18 45.1-38c22.8-26.9 40.3-66 19.7-114.4l15.4-6.5c16.9 39.7 11 74.1-3.8 101.8c28.3-.9 52.6-2.7 73.2-6.1l-4.7-56.3l16.6-1.4l15.8 186.9h17.2l2.9-121.7c13.7-5.8 44.9-27.1 59.5-101.1c1.8-9 2.8-16.6 3.3-23.1c2.3-16.5 3.6-35.1 4-56.3l-24.5-7.7h75.3l7.3-16.5c-7.1.3-15.6-3.4-15.6-3.4l1.7-8h15.8l-85.5-44.3c-9.5 3.6-19.5 8.3-26.5 14c-5.6-4-25-16.5-52-17m95.5 226.6c-9.7 18.1-20.1 31.6-29.1 41.2l47.1 20.8l-20.9 47.5l15 7l33.4-64.8l-44.3-37.4c-.4-2.3-.9-6.8-1.2-14.3m-153.8 50.8c-11.3.7-23.3 1.2-36.1 1.4c-8.7 11.5-18.7 22.6-29.1 31.2l8.7 75h17.1v-65c7.3-6 24.9-21.3 39.4-42.6","m244.3 66.3l11.5 25.2l-36.4-13.9l3.4 21.5l-190.66 122l-10.27 125.1l18.23-1.9C77.07 386.1 47.94 462 47.94 462h32.17l30.79-63.1s-41.49-73.4-7.8-124.9c-3.69 81 43.7 117.1 43.7 117.1l35.3-9.4l-2 17.1l59-16.9s-66.8-57.8-36.5-128.1l15.3-9c-16.2 119 72 114.5 91.6 217.2h26.1l-51.5-223.9l17.7 10s13.1 37.7 23.3 66.9c7 20 26.2 33.2 47.4 32.6l29.3-.9c11.8-8.9 16.4-18 17-26.4c.3-5-.6-9.6-2-13.4c-7.5 10.7-21.3 23.5-44.5 24.3l-.5-16.7c28.4-.9 36.7-27.4 36.7-27.4c.9-2.9 3.3-5 6.3-5.7c2.9-.6 6 .5 8 2.8c0 0 14 16.4 12.6 37.2c-.5 7.7-3 16.1-9.2 24.5l18.9-.6l45-48c-69.5-46.6-55-96.4-43.9-146.8l-63.7-26.6c2.1 20.1 1.9 36.9 1.9 36.9l-16.7-.2s.6-39.5-7.7-68.1c-2.3-7.9-5-15.2-9.1-19.7c-44.2 33.7-31.6 97.8-31.6 97.8l-16.3 3.1s-7.7-41.4 9.7-78.9zm231.7 0l-55.7 46.9l33.6 18.6zM346.4 209.4s9.7.2 19.5 4.8c9.7 4.5 19.6 13.3 19.8 30.3c-53.7 4.1-39.3-35.1-39.3-35.1m10.9 171.1l17.8 81h28.2l-7.6-77.1z","M104 66.5c-19.49-.86-36.65 3.7-49.18 11.8c-14.94 9.7-24.41 24.2-26.23 41.5c-1.66 15.8 3.26 34.5 18.44 53.9l22.98-17.9c-9.37-12-13.44-23.2-12.41-33c.88-8.4 5.79-15.3 13.07-20c10.69-6.9 25.97-9.3 43.03-6.2c20.3 3.6 42.6 15 63.8 36.1c59.8 80.6 56.4 198.2 56.4 198.2c-49.4 21.9-62.4 85.1-48.2 116.1l70.3 20l70.3-20c14.2-31 1.2-94.2-48.2-116.1c0 0-3.4-117.6 56.4-198.2c21.2-21.1 43.5-32.5 63.8-36.1c17.1-3.1 32.3-.7 43 6.2c7.3 4.7 12.2 11.6 13.1 20c1 9.8-3 21-12.4 33l23 17.9c15.1-19.4 20.1-38.1 18.4-53.9c-1.8-17.3-11.3-31.8-26.2-41.5c-33.4-21.6-99.8-18-154.9 46.2h-92.6c-34.4-40.12-73.3-56.58-105.7-58m-10 109L20.05 299.6l15.8 11.7l-13.48 31c47.66 9.8 93.13 25.5 129.23 68c9.7-68.9-79.86-105.6-79.86-105.6zm323.6 0l22.3 129.2s-89.6 36.7-79.9 105.6c36.1-42.5 81.6-58.2 129.2-68l-13.5-31l15.9-11.7zm-262 68.5c-14.1.3-27.4 8.6-32.9 26.2c.3 28.7 40.6 48.9 66.5 41.2c-6-7.5-19.4-19-48.7-25.6l5.5-24.4c26.3 6 43 15.5 53.7 24.8c-3.2-21-15.8-34.6-30.1-39.8c-4.6-1.7-9.4-2.5-14-2.4m200.8 0c-4.6-.1-9.4.7-14 2.4c-14.3 5.2-26.9 18.8-30.1 39.8c10.7-9.3 27.4-18.8 53.7-24.8l5.5 24.4c-29.3 6.6-42.7 18.1-48.7 25.6c25.9 7.7 66.2-12.5 66.5-41.2c-5.5-17.6-18.8-25.9-32.9-26.2M256 384.6c72.6 0 32.9 51.4 0 51.4c-16.5 0-34.6-13-39.6-26c-4.9-12.6 3.3-25.4 39.6-25.4","m34.938 16.906l-13.438 13C38.818 47.84 43.224 67.702 43.938 90.53c.713 22.83-2.914 47.96-.844 73.407c2.07 25.448 10.682 51.637 35.437 73.375c12.552 11.02 28.978 20.904 50.5 29.594c-35.85 77.342 47.795 132.472 156 132.938C271.356 402 258.744 410.08 251.28 423c-13.113 22.707-5.338 51.734 17.376 64.844s51.76 5.332 64.875-17.375a47.24 47.24 0 0 0 6.345-22.876c35.374 15.605 85.978 19.85 137.156 7.687c-13.672-51.014-42.848-92.966-74.624-115.624c6.57-4.002 12.257-9.682 16.375-16.812c13.115-22.707 5.34-51.734-17.374-64.844c-22.712-13.11-51.76-5.332-64.875 17.375c-6.807 11.79-7.995 25.29-4.374 37.375c-54.145-91.83-145.59-133.942-193.812-62.313c-21.142-8.312-36.498-17.526-47.5-27.187c-20.946-18.393-27.29-38.276-29.125-60.844c-1.837-22.567 1.69-47.38.905-72.47c-.784-25.088-6.53-51.12-27.688-73.03z","M362.005 149.115s-7 55.77-79 83.36v-24.69c-2.76-1-4.63 7.88-7.26 9.15h-39.49c-2.63-1.27-4.5-10.11-7.26-9.15v24.69c-72-27.59-79-83.36-79-83.36c-60.71 67.68-121.41 80-121.41 80c102.53-16.11 101.36 44.89 101.36 44.89c69.71-11.91 65.64 36.31 65.64 36.31c60.63-6.9 60.41 52.57 60.41 52.57s-.22-59.47 60.41-52.57c0 0-4.07-48.22 65.64-36.31c0 0-1.16-61 101.37-44.88c.02.01-60.69-12.33-121.41-80.01","m222.97 43.094l-17.72 5.937c18.246 54.362 27.075 112.164 24.406 174.47l-.875 20.5l16.032-12.78c47.213-37.597 81.827-86.216 102.282-146.095l-17.688-6.063c-17.04 49.88-44.08 90.906-80.656 124.22c.156-56.652-8.915-109.937-25.78-160.188zM53.812 51.22C51.09 160.79 110.03 244.245 208.75 273c2.573-110.1-55.144-193.608-154.938-221.78m335.156 150.374c-58.436-.03-115.656 25.943-163.5 76.094c90.775 49.848 192.148 32.407 268.217-47.563c-34.172-19.135-69.658-28.513-104.718-28.53zM136.936 277.03c-52.45.582-94.1 32.36-116.687 91.25c82.336 33.03 151.56 4.26 182.72-77.374c-23.333-9.574-45.51-14.102-66.032-13.875zm81.97 19.47c-37.76 80.056-8.793 149.03 75.343 183.094c37.786-80.46 9.994-149.316-75.344-183.094z","M377 67.5c-29.1.42-59.1 23.22-68.2 91.7c-1.7 12.6-8.4 24.8-18.2 36.5c7.1-3 14.1-4.8 21-4.8c5 0 9.8.9 14.5 2.9c19.1 8.4 30.9 19.7 36.4 32.5s4.3 26.1.7 37.6c-3.6 11.4-9.6 21.4-15.1 28.9c-5.4 7.6-9.6 12.1-12.2 14.4c-33.6 30.6-94.9 37.4-148.2 38.7c-43.3 1.7-86.3-3-129.12-8.2c0 0-31.13 10-41.99 14.5c51.99 15.9 96.11 11 139.61 4.3c52 17.3 165.8 31.6 241.1-37.2c37.6-30.9 36.2-86.1 17.5-152.2l25.9-53C438 91.95 408 67.04 377 67.5m24.9 33c4.4 0 8 3.6 8 8s-3.6 8-8 8s-8-3.6-8-8s3.6-8 8-8m57.6 14.6L442.7 145c6.2-.1 12.3-.4 16.9-1.1c13.7-3 22-8.5 35.8-8.3c-6.7-11.4-19.1-17.8-35.9-20.5m-148.6 93.6c-4.5.2-9.8 1.7-16.5 5c-11.2 5.4-25.3 15.4-42.9 28.3c-30.5 22.4-71.6 53.3-129.6 84.3c17.4 1.1 40.4 2.1 65.4 1.6c51.8-1.2 110.5-10.4 136.5-34.1h.1c-.1.1 4.9-5 9.6-11.5s9.8-15.1 12.5-23.8c2.8-8.8 3.3-17.3 0-25.1c-3.4-7.9-10.8-16-27.1-23c-1.6-.8-3.3-1.2-5-1.5c-1-.1-2-.2-3-.2m-2 173q-9.15 2.25-18 3.6v38.1c-5.8-.1-11.8 0-18 .5v-36.8c-6.1.4-12.1.5-18 .4V426c-4.3.7-8.6 1.5-13 2.5v16h104c-8-10.1-21-16.4-37-19.2z","M272.625 97.375c-.44 19.098 6.645 38.842 23.938 49.063c-2.897 6.85-4.688 14.284-4.688 22.187c0 3.698.412 7.577 1.125 11.53c-45.116-2.51-94.654 27.96-115.47 75.282l-94.718-86.812l2.813 43.125l-57.813-19.063l33.844 53.032l-38.406 18.124c61.937 20.327 134.08 52.95 197.25 59l-7.72 34.062l-48.655 41.063l12.063 14.28l29.75-25.094l-9.063 39.97l18.25 4.124l9.094-40.125l14.405 32.72l17.125-7.533l-24.594-55.812l8.313-36.688c15.398.06 30.104-1.818 43.81-6.25l16.5 31.313l-12.124 56.97l18.28 3.905l7.47-35.03l21 39.905l16.53-8.72l-18.56-35.28l33.687 15.844L374 369.56l-56.063-26.343l-17.343-32.94c36.401-19.08 57.443-50.84 56.375-79.06c13.583-6.22 26.922-15.686 36.31-27.595c36.75-8.613 83.28-7.746 106.533 17.844c-8.747-70.424-60.418-81.806-105.594-82.876c-26.663-33.223-85.387-8.755-121.595-41.22zm86.438 44.656c7.52 0 13.625 6.107 13.625 13.626c0 7.522-6.104 13.625-13.625 13.625c-7.522 0-13.594-6.102-13.594-13.624c0-7.52 6.07-13.625 13.592-13.625z","M139.7 23.52c-9.1 30.54-16.5 61.64-12.7 91.58c4.2 32.7 21 64.9 65.7 95.7c-53.6 74.8-86.1 204.4-59.3 277.7c10.9-54 14.2-97.8 53.5-144.6c77.5-25.6 123.9-37.6 140.3-125.7c6.2-14.7 12.6-19.3 31.9-24.7c10.6-2.9 22.2-7.5 22.1-19.2c-.2-49.3-28.3-68.4-57.6-67.9c-29.4.5-60 20.6-65.4 49.8c-6 1.8-11.9 4.5-17.7 8c-62.9-43.7-82.1-85.86-100.8-140.68M32.03 107c10.8 27.2 26.44 54.6 49.2 76.1c24.27 22.9 56.47 39.3 100.87 42.2c-34.5-24.2-54.8-50.3-65.2-77.2c-29.4-10.9-56.47-25-84.87-41.1m300.07 26.3a12.24 12.24 0 0 1 12.2 12.2a12.24 12.24 0 0 1-12.2 12.2a12.24 12.24 0 0 1-12.2-12.2a12.24 12.24 0 0 1 12.2-12.2m60 56.1c-3.5 5.1-7.1 10.2-16.1 13.2c33.9 25.3 79.1 76.5 104 105c-11.2-33.2-55.8-88.6-87.9-118.2","M123.22 47.23c29.498 15.152 55.025 36.05 55.53 67.366c-93.62 83.867-83.862 179.356-97.002 270.34c-67.68 55.552-67.57 90.948-60.9 101.227c3.94.743 29.11-25.94 48.326-30.397c14.23-4.094 12.284-15.99 16.273-25.275c2.438 14.55 7.17 22.612 17.133 25.485c12.874 3.36 44.932 28.15 51.53 25.504c1.374-20.382-26.01-63.854-48.028-90.087c41.012-63.28 81.365-136.458 211.162-207.77c-3.21-3.706-6.216-6.45-8.8-7.986l9.198-15.472c11.617 6.907 20.522 19.56 29.248 35.033c5.94 10.532 11.528 22.644 16.96 35.117c15.682-32.87 22.983-66.406 16.402-90.254l17.35-4.786a87 87 0 0 1 1.927 8.83c33.29-4.253 55.718-13.083 85.11-29.322c3.744-2.068 19.054-13.012-.117-16.03c12.62-9.017 7.54-12.063 1.973-15.152c-6.486-3.6-20.302-8.948-35.758-8.556c-12.124-27.863-39.63-47.772-82.225-47.696c-28.532.052-63.842 9.086-105.828 30.688C217.895 27.64 164.92 20.468 123.22 47.23m286.942 28.74a9 9 0 1 1 0 18a9 9 0 0 1 0-18","M411.674 19.82q-.399 0-.799.026c-11.862.793-66.118 4.177-57.514 78.935c4.69 40.745 35.686 134.777 8.723 137.942c-10.085 1.183-21.482-50.259-107.617-49.145c-79.045 1.022-105.178 46.044-128.602 76.057c-40.892 18.126-62.973 26.188-73.426 62.861c20.703-3.015 38.183-20.096 69.045-27.537c49.206 12.785 111.833 46.992 184.914 4.223c49.809-12.752 105.363-19.901 108.301-82.514c-3.586-43.57-16.011-82.308-28.492-120.379c-4.426-13.5-11.253-30.65 6.52-37.7c8.378 4.004 15.912 8.46 32.648 5.88c14.265 5.75 19.893 35.658 30.184 35.07c1.182-14.901 6.732-29.728 2.328-44.764c-1.932-6.594-18.959-13.676-28.616-20.435c-1.59-9.443-9.344-18.484-17.597-18.52M198.26 338.213l-37.028 55.744l73.073 39.361v60.684h17.998v-50.988l76.674 41.3l8.537-15.843l-85.211-45.9v-81.919c-6.043.983-12.069 1.465-17.998 1.54v70.683l-47.159-25.402l30.592-46.057c-6.806-.705-13.347-1.832-19.478-3.203","m231.6 16.18l16.7 120.02l73.8 20.5c37.3-11.2 78.5-18.2 102.3-43.6c9.7-10.3 17.2-24.78 9.1-37.92l-75.3 2.22l-14.6-31.79h-74.7c-7.7-11.71-22.8-20.46-37.3-29.43m5.7 145.22c-46.9 19.8-110.1 146.3-111.8 276.5c-34.02-58.1-24.9-122.6-2.9-202.6C55.31 287 4.732 448.4 133.1 486.9H346s-6.3-21.5-14.1-28.9c-12.7-12-48.2-20.2-48.2-20.2c27.8-39.2 33.5-71.7 38.6-103.9c4.5 59.8 40.7 126.8 57.4 153h76.5s4.6-15.9.2-21.5c-10.9-13.8-51.3-11.9-51.3-11.9c-31.1-107.2-46.3-260.2-90-273.2c-21.7-6.5-54.3-14.1-77.8-18.9","M258.406 25.03c-13.73 0-44.75 28.13-44.75 62.814c0 31.578 6.432 55.835 16.5 70.937c-23.144 3.766-44.237 12.52-61.03 27.314a99 99 0 0 0-8.5 8.47c-38.335-36.232-115.217 13.032-137 39.28c-19.604 23.618 58.395 26.618 110.718 16.75c-1.837 9.754-2.813 20.262-2.813 31.53c0 39.603 11.68 76.216 31.157 104.282c-42.685 4.89-61.916 64.204-61.093 90.438c.912 29.105 77-17.718 105.5-49.375c8.82 4.862 18.197 8.497 28 10.75c4.822 14.255 10.526 28.394 23.312 41.655c13.732-13.89 18.762-27.77 23.28-41.656c9.815-2.253 19.203-5.883 28.033-10.75c28.498 31.656 104.587 78.48 105.5 49.374c.822-26.234-18.41-85.55-61.095-90.438c19.477-28.066 31.156-64.68 31.156-104.28c0-11.27-.974-21.778-2.81-31.532c52.322 9.868 130.32 6.868 110.717-16.75c-21.784-26.248-98.666-75.512-137-39.28a99 99 0 0 0-8.5-8.47c-16.86-14.855-38.058-23.604-61.312-27.344c10.232-15.31 16.78-39.817 16.78-70.906c0-34.683-31.018-62.813-44.75-62.813m0 150.25c20.22 0 38.787 3.424 54.563 10.532l-26.345 31.97h-56.438l-26.343-31.97c15.775-7.108 34.34-10.53 54.562-10.53zm-70.937 20.032l25.75 31.25l-29.97 44.032l-4.28 6.28l5.31 5.47l36.532 37.625l-23.312 28.436l-5.28 6.438l5.78 6l27.125 28l13.438-13l-21.344-22.03l21.53-26.22h39.313l21.53 26.22l-21.343 22.03l13.438 13l27.125-28l5.78-6l-5.28-6.438L296 319.97l36.563-37.626l5.25-5.438l-4.22-6.28l-29.718-44.376l25.5-30.938a84 84 0 0 1 5.97 4.782c19.106 16.832 31.25 42.762 31.25 82.03c0 78.538-49.7 140.063-108.19 140.063c-58.486 0-108.186-61.525-108.186-140.062c0-39.27 12.14-65.2 31.25-82.03c1.913-1.688 3.93-3.273 6-4.782zm41.593 41.157h59.156l25.655 38.25l-33.188 34.186h-44.562L203 274.78z"],o3={werewolf:m[0],seer:m[1],bodyguard:m[2],hunter:m[3],witch:m[4],elder:m[5],idiot:m[6],raven:m[7],cupid:m[8],tanner:m[9],minion:m[10],white_wolf:m[11],serial_killer:m[12],piper:m[13],apprentice_seer:m[14],bear_tamer:m[15],big_bad_wolf:m[16],cursed:m[17],fox:m[18],knight:m[19],little_girl:m[20],lycan:m[21],mason:m[22],scapegoat:m[23],sorcerer:m[24],thief:m[25],wild_child:m[26],wolf_father:m[27],wolf_hound:m[28],villager:m[29],mafioso:m[30],detective:m[31],doctor:m[32],godfather:m[33],miller:m[34],vigilante:m[35],townsperson:m[36],robber:m[37],troublemaker:m[38],drunk:m[39],insomniac:m[40],village:m[29],wolves:m[0],lovers:m[8],town:m[36],mafia:m[30],draw:m[41],game:m[11],out:m[42],night:m[43],quiet_night:m[29],shot:m[3],gavel:m[41],won:m[44],sheriff:m[45],tick:m[46],ghost:m[47],guide:m[48],quick_night:m[49],nose:m[50],hush:m[51],dawn:m[52],ballot:m[53],talk:m[54],grief:m[55],healing:m[56],poison:m[57],tie:m[58],left:m[59],liar:m[60],luck:m[61],single_night:m[62],anvil:m[63],"beer-stein":m[64],"candle-light":m[65],cat:m[66],crown:m[67],"domino-mask":m[68],hood:m[69],key:m[70],"lantern-flame":m[71],"quill-ink":m[72],rose:m[73],sickle:m[74],"barn-owl":m[75],"rabbit-head":m[76],hedgehog:m[77],squirrel:m[78],duck:m[79],goose:m[80],pig:m[81],penguin:m[82],bull:m[83],donkey:m[84],deer:m[85],boar:m[86],badger:m[87],mouse:m[88],bat:m[89],butterfly:m[90],seagull:m[91],sparrow:m[92],hummingbird:m[93],dolphin:m[94],flamingo:m[95],"sitting-dog":m[96],turtle:m[97]};var n3=new Map;function i3(s){for(let e of s)n3.set(e.id,e)}var T1=s=>n3.get(s),a3=s=>{var e;return(e=/^\w+:(.+)$/.exec(s))==null?void 0:e[1]};var r2=s=>{var e,t,c;return(c=o3[(t=(e=T1(s))==null?void 0:e.emblem)!=null?t:s])!=null?c:""},w=s=>a`<svg class="emblem" viewBox="0 0 512 512" fill="currentColor" aria-hidden="true"><path d=${r2(s)} /></svg>`;var j4=137.5,W4=s=>s.startsWith("/"),F4=s=>`hsl(${Math.round(r3.indexOf(s)*j4)%360},46%,34%)`;function x(s,e){return W4(s)?a`<img class="portrait" alt="" src=${e(s)} />`:a`<span class="portrait" .style=${`background:${F4(s)}`}>${w(s)}</span>`}var m3=v`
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
`;var C1=(s,e=w("game"))=>a`<span class="small-card ${s?"face-up":""}">${s?w(s):e}</span>`,d3=v`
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
`;function B4({seats:s,centre:e,replay:t}){let c=[...s,...e].map((r,l)=>l+1);return t.filter(({swapped:r})=>r).reduce((r,{places:[l=0,o=0]})=>r.map(n=>n===l?o:n===o?l:n),c)}function D4({seats:s,centre:e},t){let c=Math.ceil(s.length/t),r=Math.ceil(s.length/c),l=Math.max(r,e.length),o=n=>{let i=n>s.length,d=i?c:Math.floor((n-1)/r),h=i?s.length:d*r,p=i?e.length:Math.min(r,s.length-h),g=100*(n-1-h-p/2);return`width:${100/l}%;transform:translate(${g}%,calc(${d} * var(--row)))`};return{rows:c+1,columns:l,position:o}}function p3({table:s,words:e,url:t},c,r){let{seats:l,centre:o,replay:n}=s,{rows:i,columns:d,position:h}=D4(s,r),p=c/d-.3,g=s.scene==="replay"?n[n.length-1]:void 0,u=[...l.map(({role:b})=>b),...o],f=(b,A)=>{var _2,k2;let $=l[A],x2=(_2=$==null?void 0:$.name)!=null?_2:e.text("screen.centre",{count:A+1-l.length}),z2=(k2=n.find(_4=>_4.seat===($==null?void 0:$.seat)))==null?void 0:k2.role,g1=b?e.role(b):z2&&e.text("screen.dealt",{role:e.role(z2)});return a`<li class="place ${g&&g.seat===($==null?void 0:$.seat)?"acting":""} ${($==null?void 0:$.alive)===!1?"out":""}"
      .style=${h(A+1)}>
      <span class="empty">${$?x($.portrait,t):""}</span>
      <bdi class=${$?"name":""} .style=${D(z(x2),p)}>${x2}</bdi>
      <small class=${b?"shown":""} .style=${E1(g1!=null?g1:"",p)}>${g1}</small>
    </li>`},S=b=>a`<li class="travels ${g!=null&&g.places.includes(b)?g.swapped?"swapped":"looked-at":""}"
      .style=${h(b)}>${C1(u[b-1])}</li>`;return a`<div class="card-table" .style=${`--rows:${i}`}>
    <ul aria-hidden="true">${B4(s).map(S)}</ul>
    <ul>${u.map(f)}</ul>
  </div>`}var h3=v`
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
`;var I4=s=>`${Math.floor(s/60)}:${String(s%60).padStart(2,"0")}`,U4=1e4,i1=class extends M{connectedCallback(){super.connectedCallback(),this.setAttribute("role","timer"),this.requestUpdate()}disconnectedCallback(){super.disconnectedCallback(),clearTimeout(this.timer)}render(){if(clearTimeout(this.timer),this.deadline===null)return a``;let e=Math.max(0,this.deadline-performance.now());return e>0&&(this.timer=window.setTimeout(()=>this.requestUpdate(),e%1e3+5)),a`<span class=${e<=U4?"soon":""}>${I4(Math.ceil(e/1e3))}</span>`}};i1.properties={deadline:{attribute:!1}},i1.styles=v`
    :host {
      font-variant-numeric: tabular-nums;
      font-weight: 700;
      white-space: nowrap;
    }
    .soon {
      color: var(--danger);
    }
  `;G("werewolf-clock",i1);var E=s=>a`<werewolf-clock .deadline=${s}></werewolf-clock>`;var u3="d09GMgABAAAAADtQABAAAAAAhNAAADrsAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAGoFiG8VSHHIGYD9TVEFUKgCEbBEICoGkUIGEHguDSgABNgIkA4cOBCAFg2QHhQMMBxu3cQXcGGePAwrCd59RSLMop4LZ/8cEOeJaz60+IMhsZwjVjtpYJlyUYmLqitI7pkuQlmdyzmd50E7fcdYsvyx/v5NPWCfIyCmfpQ/ZSoJcyhbrPuYMbBv5k5x6iSK5f/6rZ859gpCBIRgqAxTpC3tAc9bsbmw3AoQQQxICJCEBEoIGjxBCsOCB4kGsSMBrVAxvndapXevnVK9iVPykctRO2hNOvtfenwGffHM9WjAwoMYt363ldDnNlc68nXF1+2GJE37G6VN0gucLEFRu7RZRhifCn9X8hMhu+2BWI1UTYCYh+UR86gJXuOab+Kl6XsGC2zxSzdfgPJ6Ax9ZK616qphJV45+JFxhmDlVU98ip4yijZcx5wcvzUAD/h3P2b/ceyIEwerWtHnKoAyrgkO+S0bVsM9dm9olhpA7GED9nyRJQoa8ujrv/n02rtH7DWNaQamb9NJ5DLRkOODccIEQUcamqZXWpukdWW2MLrAH7wDBgDcpaUo8sP1ljL6EP2NlxRrJ1YFgEyi4CijCI8OV7Qbbvosti4vSCOLosPn+Kv/qAXfXfyS0Ye5M1iMu9Sebr/+5K1wzhCIcEuYpIEEnnNXTmIYpuPOxxDZKFH6S4d9dahsuWjmx7EcWrSChHqf7dKcBMABQfCAQCh0PQ0SGYmBBOnCDc8CA8eEGIiSEkJBAyMgh//hCB1BDhwiEiRUJEiYbQ00MYGSFMTBBmZoh0mRD5bBCFCiGKFEGUK4ews0PUqIWo1wDRqhWiTRtEp06IL30J89hjmClTMM88g3npJQwCzEAqAbrVNqk5wDrp8PYmYCEBxtADgZ54tKMJOJ9cJ7CAAALgllzljIIEBA2SN6mG5CwGZXKSHnP0iUl41FHEN17hhx0GQkEA/u2Naa+88MQX7rjmojMmfOCQvXbYZK1hKywyV6cW9SqVsEESURshqdrjqRoTc19FEMi4rMcb80aOEkurpHano5b92UrHtg/YXO7YUduF7zzhqI321k7gQ/mfiCnhlPonMHzvLJfZuSCny2J5Nr5ep+REfKJJgXFocX7CdbDuOP3Q4lwmNlaJfSgMKLagONxGjpDKzlFKCBwdkxM3XDwePHkRk5DxFyiIilq4SGsdcz0jE7N0Gawy2RQqUs5uG7o75a3adCIDqwDLAUsACwHzQOJSY5KgHZX+q1cu9zq0yJP6YSWyL/mcnfLMSygadIFfIKDzzgYkMP88PCskCAKmglPYHcDFV+xDB7MTWmaDHEr2yWMTdK1iVEw0VkbNUgBsp3g2xDHrLsIwZ3Br756tg5Zs7QiaOK51ugJ9mRrZC8OWEiHm9QaSmpMaR5cR54avjZHL1aBb5CwSLqO8LzTotBVHV3VZu/At976RGMflIwmWFZ8zgyOw2EsDPN0qjN8LL+6nd2eHy43CHrWMCqHKH3iN5xGKNZ1eoH25/+3Ky9mH/br5OcvNTF6bWVDKay1rmR59a3WPrU4gOgZ3/kfvL90OcTH8n5yVicewMV4cHph4b/hgiHt2JGaRIK84q8vOXLs4ImhYWunWAXPMfB2lLIyd1fh7AgorvGeQv1PioxqfO7Ues7ivK8gXzEOAnWY7eTlQHVzWYXoRbtwM7966XjSkycBpE3vCHr3hoMcd/MLApwqCXtgnp6WtFVFUzlmtpl02WzEvGKGUvdIvoo1S1f4PrJkIKOskpq8xZ2VNFvqO+auJLqd+eXRMxSJ2npWWCp5/3dBIhQn4xutYkSMc5MGzW2wR1nIUSAbf33JJ/jgDIj5/qBXIdMJquxd6zMMbwTI3M67JWBpeSAsCpi+Lft8wzVL80ysGEan38HUE4Lwi+o1YdlPKJzWzmnB/S+mDuCBoMiXhisI1+szIWkn7VvrrTTDaKC3Fx8qTJ9tryOKJK/eTYFq8rFdumC97fptLlDKxOFozh06ndg3CGfhvtHfbBGYzLUheWHj9AIzeM+KSYru00f8iXq7dlcPWx6ws5zbTDWzs4encLVfjFg+/KRKE4ZLO/JDdhgRtZqNVf8iH6XWLHcTY5PtiqeMwZZZ9sCtm7il2xPhj1bookyq2/NAkrX2hWyyAeH+f4TBwndqHz37EahGJHRDnhYM7wS+HoJZMqhL6aoS5Z++zONI+Goy3T+OAzYfPLDUjQeK3IKDIFg+xzxeFbLRPvKWybKyny34f9Zm1mPq05+OhGmD3XMa3VNwHbaklArGCOazrVTPNVah0GEm1b+5r6Y0Zi2ZQ6+EQbnwQ0G6tL/Zpa6puSOqB79Tc972BGRHSwY71HBTdc4ap3bJaHvoUw2fuiST9QvRWrfp+GroaGObRA3Gj43MDw2fQzG96/1abpfvh2crM2KqC9YHAHB8P14G/o0asRhBDFRtyxni/c5PemlgppApGveywndUr7f6a3QP9Aomi363dUcsT5i1sZZfUZscchFxpsJzVQnlINpp+RMd1ZgxGbPQ7i/Co8h6e9j80U8KZz6OgWrvde7wHSEULhh/gci4dw8/tkDjkyUlh+iGjRjgwoHW+Gd2JcBa+sO7w4hwKJYYdJQodM/0uDs3fEg76+goU7a33GfpEGQppBz8WXnTHwo7utUb7n8vrJyUFsFRQC4WcUdXVoy2oChczE2h9f0iJ/D/jvJX9W3El2asu3s/ig2PQHRLzoNtHq/4CEULnvDcHUf1QWdpvhtTx4Q9rm3EZ49/QlLtF/GVpGmwdn5TULK36Ztxi7Bzy5PHvUTABkjWo+mHDrloi4uyFFbEg6FUvB08WzbUy0pQo0XW+l/2nVCZsoQiIPuBmI/qsscZiG4xZYtxRy02YsM5pp6131lkbPPXURs89NwaVAoGjIBBQdAwYJiaUEw6UGzcYLncoDx68efKCEhGREBNDefPmRMIfRkEJFSAAJlAgVJAgdCoqztRCkYUJ4yFcOJoIETxF0nIRJQohmh6VgQHCKBHpfys5jac7nCF3dZ48fv9h/SErUMBdoVkYitiRVKqCqFaNpEYNRK06TPXquWrQDNeihVKrVhwODgHadHDTqZNAly6BunWT6dFDoVcvf3PM4WuuuXzMM4/YfPPJLbCASJ8+UkOGeBk2gq0IsLs3YhmbH9PLuD249mKefZjvPcyzH/MdIFl80BF+FJhtAgudxkJnsdBTjHiO3SHP7zmKhyQQG5Ay0msHEYLY0qTKML2HInhEJDJyCHcsVPiqppqrYJzn9UDzkGm4AVZGfn0hvKA1lRh8OdXHBPl/pW6MN2e4eYiHjcUXR/CdLhEvQoxoYUIF0FIIBysPy+NK4H/ks+P5+QN14biIeJ/gcoHnxwVDlnz23z8lQN19S0G8RQLO+UvQM3+qcSqvbP5rGaeipkJTJsOTJZOmiS22Q2T+xML6JBgvaOLc0321P+m19DzD3V1tan43dVkG8WfsrDa3Hh7do9kN6J/1iqRs4E12l9WjugP3+ZqoPV5ra1m1k7BkNVVt6zOdV3kBsSepfiT+HK/fodgQBDAzEYKEgqcAKlJhDBRM7LSqdcrvu9K15pmvzoBBDf0lz442WzfjFptwqwPY4Shu8xS3e96/gydkXIVWwIAEZKAAFWiAHzUVhjBy4YJE8BXJmbZ4osdlMRALcRAPCaAD/dQt3LTicwBnYmsv0NGNmI9RcX9moren/+ZzlAADEpCBAlSgAT61iKew8aMIbJHjJ9riiSYVA7EQB/GQADrQT11AqL6nWnrFgactz9sBHTt9TgixLnl/1H0k/eRG8a2jsKkQpp/zCjFm8+OiCJyiXsgYKzGAUR1NoQBcsCuBCwzOH7n6450Vra5bkexsQUARDFzzYaCUR6iJFbicSAEO/WfnJnK4aGAjYGNgE2BTYDNgc2AL4G4UyD1rCV9S2oLWRBzzlmj0+G0sEaxCNhB5g1oMdM3aimXIdDq2ERp8rBA3TtJXoZ+nAe7CrJfrOi/xgASMJp4kD6vgNCyVOZpYwOfxHuFHCg74EHJACHxgi/dJoPLVAcwHjsnRgPuSYLkJknfvhXVFTSOTA91VOW5h0MWrU4Ka9twZCIIIZC5QVDX2DOE/pwETO22FGkCzKci7ifFGMFPBCZzBBdjgChzgAg/4IAAhuIMneIEYFKCEQDCACcyQDBZIgVRIgwywQiZkQTbkQC7kgw0qoQpqAKM/TSAMOsr0zknwsYW+jaZhSyRjELuBY0gASGt4PyXWgQzHEFGsXP3LQAtSQqfZk/hqlopUhWrkuGBq8wMSxUSyZVbOgnfUFS7YS5dTnpXSCcZoxiZAUShx0qn2RqABEUACANqpoRiBQFiRKqdOIYO6oWzAjvLT5xCaBOBPeBk4FtgB/Y9WRWEH8RJu2J3/D4LlOKZ9MQJ3AvLXOgUsBoV4w2Cu0mAh6LnH1rYjKICBIuUJiINGmRhakEZHrLHLumTZVLTmm0khwcmuy/WonjSCkTCaeC6xUOwlloil4iixUdznfYuELXGbmYHFqEXZgVezMGC93ZxivtijIe31Z1vAyBCD/8/w73/+92/A/94H39wN8M0J6jSLfXZ4+uTUylQdIDTALr4A5DYAuSnDQDw9zvsXjNpgtQ995ryNdtip31nDdltjkyFjTjruhHUuQBCvlRnKYULE3AoBPKyKCHZY2wzY7obN7otmeP2MmcZE3omsKHgVjbtSNW+pwsH+w9zioq0+dcwq7/vYBz5xyTV3XbbCXqfsMemBK85ZZrmbnrtqrduWWmmfxRZZYj0KFAkNGRWOwZUzF2zu+ASEWLxJ+fAl5+cMmVDBNEJoKdWJFyOWTpwEeolSJbNIkStLthxJZilTrESFUhPKNWs0W5N2VTr4s5vypZee2WXcQYccgEDGjCPAD4C8BWolMN/1AIueC9C3gDoPoJAHD5k1viLZrh2R0TPxAvHhkgQMbRE0tNlnoIHZCrIJk6E+ylzFKaiNIZO/HMo2XFbydCcYQJMxEz0hNzEpIT4UU8xsUDKYEP3CpZmAGmg5a0fD2VwxEEAUg9kCAuJrAEI90YRMEhhwquY7Ow2ikoFtkv3c8XrozIbULUJmGMBKkexuMFvOIcMLUOEirRyyC0yjQXQdjPEWoiIRaD9vQSAWRFcKWWk663J0a4etE1g2T/rDwJfw55V6IGp0B9ucEkLwdWVGyqKDupNZwrfkjdvRP9pOucPQHIYM6knj14ONqiCpqpF2wSOj5ZQxbdJ0q/8hZe+GGlIZJTQrTV7Y39wkcH7s/tzoL/bbuj/GSqr4YxKTho4OUXI56QHk1ed8Vm23zXCkZtPMUQr0V0V79NSmipf5aA89VC8NqPOORt/GT9dPH/qj3Z6TUxZjMV3z1gKceK+paiYQH6ptvQ8v9xa8CMYS+J8TeyoiTheAsAkdQU/OQoIAGwPcwfie5yDsrgxGIYMoLpJFB1O90QeSuJ7ot+6fOwF9RPasjVzSDkI0RceVIDPV+0Zlv2MQz6+k9Mnk6lNEsUSnbvwW0ecaEPbnKeCvGbzolGyI63N1+Ci+vYBf8PAdTSfc5riUOKRAxx+29btmIF891BTsQMbl0AwXdhB21uxoxHdS2/MB7PAoYWegi1QGfSG1OsXkW75QTL/UmqG5dGOHab2HbBNfDWikonOZ/N7Ztm5wbwW88vYRN7pDnVllE2OADBl+WUKKSA/Ruh700dc8LFnN+73iAlxvwVVvtHArPm3YWGHuiYK1VhQwqxa2ntF8YtER50lvgMZABN+iGSDI+siidrRh6rfWNAnAHvI0vIK2OnqKA5PjxTFBVgfrS28xkkMgmTKqgGzEe3flZm9w5SY1ElOSeYK9otztd8mmoe2mAfuKwzhXCfIeTPa6OusUELDrJ+bxdFeo9BZSr7xW9xHYrcsg8D4Tmmy+lus4oE2xNssx3tqTHgd5P0v85w0jhgiIkmmAmK6TuUYz7AgU4TlQTVb7Mg9Z330kCaQUcRyMxr7nP+ReIIwB0UNBcDxwB89D3Ej4eUzX/AAiPtXVFANBienLBT8RjBHwv8yJt3yM23JybnYiLd89E9+pld09wbzV81PjManND+dI3LAdtGzCfcO/Yb48vYch0EDjiDkO7ZvMMmCMydnFe96KkJDlQjb5qehlkGsWKragJu0+EdbO3AKsfPrAX8j1du3hvMgPCESkHUkjGXUOGzrjTlOzbm437Z+Xc8F4AZGNBDzd1hsQAm7h4O/Vh3ujtyBcyIZn7CiGwXwqpIdu9XjopoF5vhOdLyjRd9E0jInePIHGqIojSJtD6TvPGP9La/LVMSEB9sfnXkan8OcoVZaCmIzHpIU2rgC1Me6crGMWRjTSW3ciSiLj9UadCAwjv/B8uJYQwN6fZeS4FFskz4QijXaxL8Sx/i4FzkZbXR4M7dUJ6yKePhMonjPFmESFSmZYR/knkA/M+plKvavphDWhlW/ncv1ms2iGi7fj/QDKvPeECaIjC/e6h3LMfLzRd0aATwevSILAHl1ad36wh5FSGZatRiBaJ8Eb8i8C88OqJwraFPMEpYJIpJPyo0lCA3BIseesyc7rKP6SwbVpp+RXM5EOyBAvkpqQDXpoU4aJPfU9D0B2F6JRsc1ReyK9NfvA3GzXZuyVvUcZJ3YIAGZRqRtV0YNDollV4SLwAWP6LR7Q37KNM5Q05+Fe2rB6B6W32DwcVzqgn724vuQz7IEIY7aHnaHzQEKf6+lBklbNmMBDVNVj+oECPFjfqEbqPDz/wJCDq7xvfChQIwurCIabUWyzJhEBGF/dkmgsAWEFfi4CY5XYHa5Nhnv+IX6z1WNgmk1BLNluUsuJRLsRTZn6MEvJRDJDlMuoXNCprHoCldTaUkOu3WZ+smsb0JRJT8D+gsM4QcHrhJSHjLXjeqb+4unG2+KFhYEeWT6vyuhmI0Uq0uCaqi4BIiz/EG2KrVmOad6TsDFJ1i9/AJN/5BUj+qTDrz+/Yo/budfKrXWqsxzp5kDhKRhMnjFf89AIRE1diSyJbjWW2wRuErRhyJDhllEsV8wcZUj8USYF7lZVXWT1QlSaqCfYSf8k3CePoUOqjzegz5WZHaxfgJv9s4KChBU6VGrKkyrIJjs6NAHbahMs0fRUb8ndU2bvsgvbahZm6OBDn7fNiX9q1k3tNvtLctTCqip98UiokcOyFuGLHenOTNCppuCYmqlnxRJVVdEdHWM0V4BGDJECJdGAC7uHHKJofbEC8HCZpSW3H1AsGRoH5aVCZkQ01lhfY30oU0uSoJ0NlTGHLc3vc4Eg5glMNkQQsbLlnygMfUhFvmqHth6T1fBU8/lANOg0C1nAhc/B77Elrb/L6uLwE/JP9lyy67j+Jc0Lz0yvw1bgaLvX+I0g+4q5b4vrVEt0JI7AC8cknRisC3GY2D482IgvRUlMEwoJKeYXLI1+RYkLnbdYhYzi48IeeQ0sdZm3or/34PjI+MTVrEv8SyVoc3oTp9AS6e7E1kCkYl8tmSQG6uaK57iI7BQuaicF0kW3Kyywy9gs05k+zoiTEW5MTkUEQZadp2KYHDHCd9xitzCdciVN25wwf9khfjvVhQkz2Z42hP0eeqxHVld1amSMtqOgzFgOO1Y4veAa+z0xEQNt7qens4yx02a1jxZ3350NOwAuYH38sI+Y7sJBJi3/mChMe+o7ZGMCRvHSz/JEfuZIcjgMw/KlAyZxtoTPSAyWQRTa4yY4p0oRB1KUoduV8c+HLQyoTCyzRWH9WMxdqPsSyewuhbHIprqX8u7OCXkYAm7+mHhAxbwaawPB2qm1T3tH7NgkRYPAwwdw0tkC2LsMC78xsGm4RVv/DOjB/OvHxC3ptz9mD/jvJm9i4kH+fOI14T/OHoJHBL+evZF60WfJZCJhdUjhdFo1n2r5E//paU9ECXwFK72TRZk/a5ILy+4s5ytmx8xpa1ruh5uXhDDdi5R6ylHdhmAidAHRvgEiSwL1Q9B/jacTngGpSA5C4ZGI4qJNPr/jPsSWpx5NOX2uTVPsIiGZ25obg73FxdESO9YCgLyk9XxhxET4KLdYmZdHFXFzpvOJ71qG7qT/gSXsGMThML+3enYTE4YbSdPX3+uwUu/fbjyDPERld92JXTi5EROuDRsT+ZbT/+7V0w2ch3eyzvW0BejuOH66QVhxc7d40m5yrtq5Lg4dqe0o+bju9smitDtwQaojm2AEsRhHNDxBsR8XONwBIp63ZWnuUgV4r8zSF+tCTBD2KUeGPR1n0ZnokEp6119Hb5A8LfwU+/SwdZHgLOnnyz/6qpnlmXBAtQnj/ISIl7hLof/Tm5ARUHAlSgP0fCmDsfUa3CkwduTaH889IY8Vzc8jyc0BKyxI3m3018W8uKiSiFTG76oKD73Hv7tu25cdZHvBRz9YeDvn7M2G4vGfnpBGZfC6ag2GhwdPNZAhqw4JZDP52y1du+4UF5Ev2YY7VMeEfLI5mimO4nnFpYscTXNrMD6cqV/zLOE+H7ZJrI9fPnXRT9599IjTUfMQFeRlevb4MKa+nc7d5yue9KIKjsILsvuvN0fa7/AQ5ZaB4UWBSH77D/pvRq8iuIgKuHx9vXDjE5U65Gl0ymRA3peqPlfzKi/UlUNhxEK+pZNOEJhOhe+Q4cZwYumY2L/ZFDeZHi+wDue8hoig5FhPVkZJxJfgg9DDnPXqDpD5F+rjkjt92veRxskGsL6e89+X4iQV22fisEGhSAvnRM/Okjbpi92J4691xMOGQAXtApv9fbEJocBbknBewBLXkjbSePohoLt+zsv9vdc0fFBEJtMcG2Ov2ctnGJDg2mIvRWtAAtLHrHEzkFXkBPgkAidF1u3SEDE9tEXpI7EBfWFXBmvS0fGJD0dm7gb0Fdk7NI/yWTDpR4f9TvaIqXwa03CTEuZHScjO8tRxxTFxnVltVK3aVyz0V9Liyu12QfdjvcEeYka7QnlufyaaIjEfwe6C0YpF/NCanJvy7hRPwDLBk345Y0b0vtp/BZOGe+0V6NuGqsh9aRIvt0q+8UybYCI/Vexf/nWfo++Oxpi82qYGren56fGiXsmkE0n0vkIfUJrf1w7doGLZ+O69cYbOpTknG/cnnkVPuE7veKZkpPC4icftEzLc2cLHytczkyVwDUMSaWKB0Yh+ITZSyPUMfM6EAoRJr2b8CZJcdEhW10Jv2vQC1Pzj32uZchZI7P9gfNF+FjEj9p6wu2ifk5e6rfGcFDqShOisXjXIJvLtaVBJn6eLZZbyfPxR733mtdyasSuI/nqe74TGH7+Tx0g3zxRYznSB0xuMKrRNUoVpd4Zauy/ESBST1zOv04rMe/KVF2g6d0wKbgPyVqPiwi4ODngWAOW3TZMf3aaNXWrbPJ+BE18QgOMxfvNYhvW8y0pGk/2e4V/QW58rpIrQ3UeRf3hAQ2xC4Jw7u1yTpgvPDx37DPpQqmJo5PFfq7Q2L1met6hAJqtlQY3ddUDAG3R1HaTQBmCzaVXhAiZBPCWAhn821bPt1PphJDsqDgcc5wa6i6V0UT6NUYiTLdnK6pr2qvxDi3a+diETyJ8B548TxrJMt8TyeeUE7vurH1aytLwUTfjVF9feaCYIhjEQq9d69hBc8gbYevJwskOis8QGqVpfulpVgRnhCYl585U5dqDMA+GBRm9pUmTA4cvve+O8M6pQv5CfN0sXIUZj86n1p1BHspVACURoxFF/DDcKEQIlrHDXh3YwJzl6tm9KD3ySZ9/Z1lI+/kn+Aut80V44gAsrenKyrK1psUN2e9RIY0YyklYXnNDmVA5rT3YezCna0tgIYpN2TuOe8TEqDzDXWCJWlpaCYNdm8NTE6b0Urd1uA0zVhTlCYMAn8XdUK6obHZ0HcmZtaWwk44CRx4hWu0NyrUVLQIwnk8Zi2QgwMBJivJJ9dm0d7fVRfqtXfKfgpil5yuzpwBsXozQp0jDzb/buMoLmN5MQKVla5tcuP2rUlQ5ZHVTzDG2Gvd3aZ3UeU2t3msF9+LbDyNu9mSACjYFYw55GHAO9Ovzennkl0YulmY79tuJdLS1FOw/ZOiNqWPm828gBnG1IspZIwjJb0iNXVZeFDlelmsHPyI0+ChsDQ5wJAeEUCt8NiBvFF+ZFsjJfuULeGW8zORHGUpP/99YcYRCCEStn8pvRxr3fUYfdwRf+ydCMVL9LcjdJ7m16t7UizwOcXtkWobRZYks9QvFVISauLWgzalbPM/fr/N1yhFw9+79nRBbd+98EyQLTl10Hssugvj6g8nN2/VYKTvLuD7Mix/7lEPjzmz1yI3TEq5rAidD9vMw02lP2zuTZ54eLx5RnnvhNSH3+GrVRjoLGW0BI8wLIyc0E4gTuo7E6JwRFneudnfBYLW8Ul9j1VaaqSRM/8qLs10U/lUzuDL5e/6+5zy1tVAjOQJyyPJKqjcWdXAqdURQars0rpXfPK6HgSdkEsBFBiGBEXLgIG4g9k4YWj2yE4JH0SLoRRlkWv8JSwG/bKZ8igA0CDY4lPclOQnGJENgIHJ/sPmYr29naUjZuvFtBKZSmdh1OqkqPGLHbiVAiyVTdEAxYvDK5Jj2cKKFEsrmmIThOhb9UU01Ck8/dzd+f1ld7wKeT3UffEPBuBSVQMjDta1vRp6llN+Pg1KSoctdvqCucxPk68Z5vhB1HbGW7WlpKx9/P7z0ssTJYDOf/Z0pMjSmxI9X26JHG9Jztp9YgJ7aO9voqXusVrxT8NKVAmZv/kNrQcyeQEL1O/s9qQF/pzqsPDs3jsv2ydRE5/ELGQQIENXuK18WImU761NhEMBqZZHIIc56HQHALmBTSkU8WZxDAiCH+6L/XYQCx66hDOgDfRRuP6z0iF3N3fr1Gk8tFfbN1EdntVitZG6tiicpjTBcofMC8sqaYkc3OFZb7fqkXLOJ1kWt8FmYHhWWWahdxtgptAXPsCSXRs+T+j2OF3rfHbW5SNTEz6QdE/LoQ0FcWBua66pWypDCFJCspaun/DTiSMS26W6ieP0pUhOezDYHL5vhqpU/lt1UaAmMT7n6tc/gyFpqk08MdcCcjxkRmprEJl6PEtR04k5xd3323mL6MCE2NS4gyRfCYc16cmfMwKFtGKh9o7A7IYv0l6fB0uohrAvLyNMd0kJQQJNKtP9KWpio2GULSC5VknNPpBhsnjq8/3o8p+hQLpJ2jdFX1M6w5MpBt8xdma3ANu6j567A71Sr6aKd2zXI3tx4C4OREUlBNXkRMrC1UVW64ZP4sy9jVlzCrflWCuTPrLBaDcX/kgjMQixHgDGo5GjP0Z9l7pwWaXS2TH35Oiz2L9vybZaYluz0TXCbuL7v5q+v6AnHfu+PYb4y1xCXuehZ8P961/UI09tPXLhVf0+H9nQTu3jlTrR9/q3r7a/vKBydtsNpBI9wrjlSydfO2c3DiLgE0vKIde3edjbEBq9/CbsP3Jy+eeP/8iY62oUYHE5iIfxAscQjlli/5iSFnV9IH2NssEYvIJYCJs2/tSgIYWEcUzXsffWsQs4htv1X3XQobI1giAyUbHWrMYgED7sGJG21DzNcL53br1+vDu9P/HPT/KHpoLidE/Iac0P5dM/oe+kW2mEWkmO3g1nrHO9vJiJ/c5zEUTQJu5dm9+OyVZYoJzgU/0paChwryNp+rn97+v74kj510cfJZnopBdDY3RQbkfyMR55DN3n/8k76eA6dcaMRVAmg4E1OYGun66p3l9Vu3qbf38JIjshkZc+Ge6QkO0BDLEDSXU9Afs70qlU4jLhFA5VZH/MjLH1Yj/2rCCIQGLstc5uHy/8mvsuS/RriJ5ImZybh1vt+2y84Y7fZe6dHdV6Jzk1TZZXk4RXIC0L178vJQ75PeVM2eShyXgxwtDxPU0jz+gv78vbIMuk7Uo5L+4fn+B4kyhT5IJUtIlBe6aAqBwwG174HYEB+jNV6Ec+deo4sMD1RzEb2m1jZsQ/nxRgLBEf40GX2IUX/iIzhCGKHnL2K9yqAp99Q1w87kvP7Kitz+nZZWY7vADtto/FkNyZbkMoO6Jytb3VNs0CFJRcrwcnomOPIbxkyZy0pKMpeOJTVM8VKLlVDSsLK3t6G/BAIqrLLZtlEbykswE8AIz4mLfIVSmDxgILbVm8OPR6wHPkR5ns0GXrDSCm9UL/4eVQ0mn+TIr8nfCuXv5Mrtfp8e/l6pl6gSrttKbATNe0CM5s6x5aHiQW9q+LZ6Ag94fgytDOXX0jz/6vRJt1jG3GlyJeVnLmLsYDTVJpRfl/8plP+/igQbLjWah/NR9bGK2N5IJ5QvzmLVIfw6muvu8Dm+cfjw/3HRhxjv36v/Mj5KnuYBI3gytFYGFRFWzunttJm4pExPtalUp55ry1Z25epixWsnhqCLY3dj4QjODKAuTckP6/JJssMaS+ZARUVm/zoL9OfbRmw026htO18ukC+eiU8kgN5VZBgl/84IdMRWgngjAXTcfylD7SN6Yuv1/L+QmID2hAIClLgOA+9n3rAU02yHd3wtJwe8jDpYfFcIc20zDkT4zEWefGAktoffRIXBdGAaqk9zgYBv6dATC3B/Fj8/v1ptCW9og/2tieH5/Dd42U12ujyCpMMoTgI67kkw+E4UTAfzep6GK7ccw9OIu4c+m21qZaoeCiBOSwpZ95N2hEKQPN1+T0UOfzUfe9cXjBYgU30oHt5/ZA/3Px5C9AgSEgnkz0W8YZTiAiJaLHfTrerC5AEjUmq0HekOfHToYXwR5jYvC/jgRgFnK6nVjAPgzKTg0kwmJFQQwCRI0X5N/MNhETGZHA3NuzSOpCuulJ0IO4WvNn6TXzmmbqx9Z/R1TU7hAQtxxOJgSmYMweI+gcIqC4Y3JWOU47EWApyB9w93JVnPGnABYofY5fKV6+6sfBOyDYqYv/oYUwG/ftvlpTGxKQS4AJeRmvMTbxJYXGldqCjO1LQlmzUOI92yZui1gh3m5OA2Pf2DlEK9uicnV93LP0rHxhTog3tzc4J7CvTQMS+WOzfW157epyjNDCl8TV5QJXiz+u4LF7DhXG9IbBPUjFlyBu3lOQObLY0p4qcnWB+x9v8iii6MC+0BW76md1aCJq5gAGw96hoq7w5Hdkf2t7v8H3nwuPTjQ98rdZL/rueX5xFU737xrs6FePdf0mE7awlccWcHVhEqrMU9/4LX+WWZdmWwxUuoyc8NrCI54+D21ufdQmUAQYlLiFSBxkC3jdoQfpyZQIg1GT0q/hMXxVEieTkfJU/xXgi5DOCHqSprpVKdwlJq8nIDK0nONOBQQv5cFRBA58YlRIaB3uDUbRuyIfx0Cw50vG0C5/UOfIdF/BXMAfR1tsf4cclE7qT/8mBOZfp8RWGmui3ZrHYYYSNdjzjMyZ5CsTRLVJ4+qCcnN6jXikRF5epVvbk5qp5yS+q4b88lkpyS3DI9jHuaOHZSrqdC7xGUkqlpcVkhSJX9maNNC02RwK8a/dOcH6SrfDyM56hXDd9FaH6iRj35243ICbc41VcOhoa9VN5msHBgzeg2LOxx82NyGrlypvhZCxIaQthW2dDpMg9Ha7hhOEKYb18CJQdoRZjh50rO4va9DkYPHvRHjHo/24XxrWJLWVtgip8sKrNaYVImM5Om2vh/fkALkKakBIRFrfN1V7QPFQgCcrMyggxpPq9pSAMb2nJyV+XWY3Kj3OBbT8cJZAdWFSKow10/Ci/32060koen4oW4NYRgx54rcXp96ELZbnYtDt/l9xTl1KRm5JVD3hL9/IZFc7pXDfU2LEBDUXSDK7Dg0+LA4tqJC6QyiY1eREzYdypBx/ArPfDxPu2nWPtXPyV/9z1n6u0F4qjkwGE2Fb9yEL9wpiv2Tr/HASpiaZzmfBpkmZuX2SP+fNDiMuvyUTh8WoALm75HaBdWBn33xbE1B3e9g5H5ZFx9Czagwrl1LjTiFAFUvEcDqZsPbhIADTE/QXMeg8f5i/L29eXVCs73sYGO+IJgeNz438m34xeZKUit9j30/E8eDCKcADp2S0sgAXQurTv2oPeqxyAL7oVie6EfiJndf7yfiu4otz+JLuSdNC5hPcquMjmPsjzNlueFr8Y541ZXYCA+zvX76b4V3Yk+eHwKqJ01c3Tv6fFJBEIH3n/knXeAi7rQtwFFJdDMKjpEM8uj5Wtdx92wqOqPZT+MKj79mPss0Vud8IQzpwYLQANoxDaH6aJrIw6mSdvcAv14c7N+3BI22zxF0DffPy5+fPt2DcfFwn/XQCnhxmVxB4jST6Y3BBNC9x+9Me4Mzw2Hku9UY+stojwXRUqHWmdLCPYvMmZlJKdGf3nT64IFIaKeTxFzCyrz6pIa/GvVSUmZ93WYqcgG/y0JqmUR5hD5v+apT0VGzhO/5LDYsPJiQ5dkMfKH4GyjODtOVRAeE27O99YI7lgV6jS9y4z55vOReYiVkA8x62VgEA3sJybXD1ztT6vs9WgZJoTtCuLeNq4Tl0644wSPxYMTEVyOR3OW6zJWabS6XIUmm+oadXM92ikfCPosLKt3UqjKokpLSppLT/NcYs1GOeLoPQT8+vAij5acqNmuKzIz2C2PFf4v2JlB4a4G/ep1z/+r9fouhZHs8kyaHZcQ2eBIyENyYY5RNwC1ZeHjTV374sB5huj39ArWbb0hzQosDipWZP+7uFGQ7VUsKvZI39/lN4VAOi0mItcelBBrl0enhAWq9VbpN99+LWfqCLXTjh0PFV4jg/9vz5DrNFJjSIJh1hxVtqrQNUkhNyKyh69mqX3L7sVlmyBRb11dPvi7lzC8vE//i16+zMcCS/zCi9xbcqKaXJdZs1wcD5X+z9lWFdnVqF+99tl0jeqLFLrF5Tff7BgwRtU7YrNhETKyeXtp+HhT9944CK99crkAfgihMJnerFbK66GJnGNkBlvM9WJKWAwKGGK8KzrSufIgs/sHfr6B+qVFzcLUaYrvRjnlgT450uJr8fUb82avDIdtVxNSggO8pKyqvkVD8pBQfY7YjqLkXzPc/1JI3oIHuW+dVNW9EJnGKO6z1AYOnLyyJ6Wu9InuZNMMYSO3koGEccmCYQWkdoCyj8Y5fpqm+UY4JBxKrB5pogMJ+RkyGZ+B3ZWIDH9lSkiIMjVDHhEOAm/XU3zfMK2/Il2v598n/sJs14SAwPhs8Hl4yz99a87cmSnHpbiEuZWH5el1lz/JkD2Wvcpnbd15k2GboE0wbdfsTjbWK951q3x+tjcZMSAoGDCyGCJv1V58V3sZJu+6kSdYIc83WTM3P9c4TVC4E06a3+ZEgqL/WQgT4tqczn+ykUyzbH5qVNgcgWG391TDEtxrzEsU6qLnpJQvgySHXPSb2HpYfsXrgCdKeXlt8vLcRH6okhzI6oL7JzW9EPpq8ptf71+o938ve4GmQcSgka+hjdLGM5N6Wo1dndjYNitLLCaWTyY9nR36ZUf8pFRYTaIl+jFCdcEh2tQ0Yo+T1/60Y78XrT7wkiW/0iXy/qtefo0ccmy4Tt0BqcTukjaKXhy52JP1THSrIOGLmAc/nqRs8Glgum7lr9JSLz6+ToGIk6WmnKsOtNwi115+BzFvFG9gcXbqfmayJEpdVhuVy3ucR8kIjqFbBvMnPmkYIRJDpKDfzZHzciuiFKVaX4Z5Y3H0xDHizi7wfJJb88WVIQphJY+lWi6cJc5uTElbwTBjWkVpeVQuT07aDXppCD1xpGHvezWDdEtMMCXD9Bi67v5H1PjdqPcjEJDfDUCI+j+o5kyGlfffmup9t4IdaZDuN3ScsSW5NeUmt0tXmFP9llrqmhPNdPC8n2+mNyWm1LnmVPMwxdI+OzfJzXYmSdLnF9KA2P22muohVhwqhtg3oW9AZgxoaQ1oBZnPjWtLiy8WnW2nX3pshnsbu77UXny25OJS+jXIRLWBi+mHBx9GgOTVcQGeFaAzStoDuvepbU9P1AFpTh+R66sTciLryOWfvdYDYhWxsLs2IrsMBuNTu3NyldiZVh5l586spHwbbeDJiwq6Z8+29WYjsWk+gVl44keDfdqLDuh8O9YovERXjglPK8ZWNLojunGlOx7zvoZXzCsKCSkiksQt4hZrQt7SefN8jEmmXDcO1B5JNJlyOJy1gL/NvXCdpabeb6WQ8BwoPRmUJcfK+xu7zC3eB8LiIcrcvODYY1//7uWl2yCO4qDtQsPTbYr/e0OV3Ucy9CyCjOL08MX2ipXhWcoCerLgjXIxEbPf+ZB7SHZgVI5Xh9ns1RmdkxcYmVWcwbYSMJiYIsxnyDOXh9vLIxYXjVW/rnZKjJvUQer5gAMsq1MKNv6x3mXT7/hfN40EIVeWeq7CKsDA6YooLotMJulIsyQWWTcBc/8OdoRYGAuxPFK2y2w/nenxvDxWzotiTmbsXubRLaqNtyousnjNtGJ6yzXFtXT/7YrtMOuBdpVQ1/qr+2A1i60mnzgdfd9Tf9vHvdHEtI4SIMtcrV199bDrftdHgF3ds0t0D4lgG+/UviC7FbfqVJikxDmOseD4rbYjOWqJkiBbTWiJO5HaO1pw1Qeyv3R373oIY/XnFTydNCcWE1lEVnWR1WwsZeQyrNUFJpGHMhU3EAZ2ivsdpQXX40bX1NDjGcXrto2cxyzkc3N9fnZVZZ5z3veOWWkyFeNZeFZNkdWcWMrMZVirCgy2DxR6BaRoT91y8OCoBpoimGt9843+N2DbpDzV6T+qzzAeKEgrC9LE6UKi8mozk3QZKaLi/JRkDU63V6ENPJ/Vn+3Af1pVUh5RExMk0xuVeZx5zW4u1QEFqYkOqTWwnFngZQ71Twn1P/XTrAy1pCs/+7yLiyz1RYZAGZYeEJLEy8Wyf9v3LceJ+IFg8W5A69Em1to60zZyKanAvHPhnA8TnhNLw7VV8k/JY1pHc+IYZRa1ILC/vMDMuDaX3R5f0eCTVs4rh4xnz9xD3h2Wzz8E83ZrqczEpWfUxuRCfWDLbxa1vw063A2ilOautWlHRMxbZ06d8aqMTHRCKMC9RaEy/vQLWmO51O6TDPaT2hYt2PdrS4xoUdg3mbI40m6PXJySUghIL5SiF7ME6h3BeXnBDr2eCRMupKeTLiig1/y/Uq0zQqM2rjI+gY/UbK1JWezmC82UiMz4OP8p72xtZJlsWpFUlEazQu8G/xX+/isFjW27cRHnGgcOnDhAf6rS7dp3Z/5qKStt2+LaUzvnq9HUCFtASKaWhtNqU4Yfpp9Tp4s8pI+2BC9/dQC8vaD3lCjohUj0IkgkryfEfmcUUPQZPegEYNDZ0K5uj24sgE4HFLoxu8/ZyelcGTWJfciBOgsCmn0jSChQJ9g6fzcK13oW+JAiNUrJX0kQdvWDBNds24t7iDTOlhcbKB35pOGp3qzdhA/rHM2JZvS80fV8/8s3SGJLz9LAS2767FKD7mTkXOj1b7Bkl2uaFxTTcgRpEen7vcwFEttQITnDPUObdWBzpO6vW9B38krolQ5wPu48wfLBMC8xicbGDS3XuRhgaA9QQ6kHqIDB5umYcBaJMCxCbcDZmyi++YOwm46dzAU3EQZktCdolQDITHQS5uKMnsQ+cHmP53G9bMRVl7PgeKboerhzm28+7xOqtwuQYYs9RePdMBI5n4QASI5mjG+Un/Ppt6/q4No0w7PKcOTdpnsmicmdCm5rKiqdLkull70SDPR9L+Xy3zcCB9SjD6yzBnHn2DRmEe52aga3ffM+D5IB5n+aPxy/Ib5m40Y67NorkAiE3gKBt1AguaO6QL5XGMJdoUJhqGC644PzdDU1yT1Rcm/g3WFDVQBsnWHr2MC+XxH0ta/0qSroqa/v06/cbrsLb7vxPhO6fwY9m+lFpn/Z41c+P+bR3TknmB6Z87f3+asX3d3rarbChcKKFsqGuvL1BVevfsv+oZDiklFE9TOzQllUyikK1SnECdBlAAFA9SUsAbYGX6nStRSPUgzU/TjR6p6q4OCXGXZBt/Q8hL6Zd7JT/MsaNjAnUpDiJMkVJ8lk8LDSdwpPOqTwpL1C7NzzEkbBLiRa1ZcwBe5Vj2APpFQ9hu1g87yE/dAgq6u+hO+BXfUIjoCh6jG8B1bPFFwGjhlpI39gRI9qW+kR5X4kfep+7P2TeyrumPsF62v8UjkjG/HD9D8MszspSTFLLMUs4YpZksqZ8S9vHgWGldYqmdKwkikdMgp9SnazaELw/pmjRpGl1KIUQb2GIIjBihmmFLnaZ0Cu9dSiGIDZ4AhvnzmiNEjVSgOU+5Q1Nb9htqHlfqMN4Ur5CdKWogBSWJhu6lmG7P/vRlIGqXDh1+tCKYDlaNl2azDUb5VM68ylKEDBeCk7zgVA2IhKwwzleLDk3d1HXPhfIRED6JE57ColMDMsBqYxyswPvoibSXHrQb4t35HvyvfEfW+yNf5kNBB4QEgUKPE5nJdfgE2u+9VB68642J24I4MBkVOQ8LSA/Od3YPwA6tfey9QV6lq1Wd032WKBI7Ae1zUKUIfs8YG6Vm2W9oVzlak8h3pYIKf29xq/t6EXC0aFsY+oW9RuPEBawe296lq1ue++IYH6GqGhoeLx1qtqla4a1PhHF5GMgFpaVY8AatHWq2qVLhlCOQmI7ci2ofEWnn2bMfOar4n+buN/9a5FfFDxfetVtcpQjS6RwKSeqiru4IeyGlHVKl0YJkl/mH2kGB18x3Tz6zZJKa9b4AEztWXjrYlRKqvX8qtqv4slIQ6KFCWRYszNeqtIyjdrWktRkqzvCIqxwH1rXa9X2d5rFe6LlHWFl6MmwxALdiwfdqba7ctki/xYumvaR2wWXOgs4Zusr73b9lmONcz8c3hdW1XO1omMdYWujeVqiyFAgdXOGYhUTjF/Uwx7BXj3kPMR8Pm6GtLM1P8Hp9L6DgQFChDwaSihyZoBktKEnX+xv88bmro5VFGybwyzximaAYHBghiKZ1TdKCfUxhiV7DWLAVjJlCxErj8yULf+8QG6nBc8/2bBRoN0TEKmqFGBtZyy26jrx871/rPdjNVhpHTG+mqofX3w9XCYdWZIAV+XH9WSoUHJto8fq4hvHSQJFv7E+/mHkgAPHqFfylMGuXIOYtcYb5M7Xs/8b+3kU34kXTr+bDq4BS8cDj78ZBZZkiqasmZ66mr+hUHghEJvdeUj6hz3I5o3vu3q8br6h1dzx/Ngp6V8akhQVs7maGCFWGoDaikIqxP9yptLzSLtRzWodDidwLdekzSbR0ggyWrlRTg75o1/sw4/S/jlADwtIkyR+Z6idpKFCVHQWfE4Wfxx5pjcQssr0jSQukrsezK75DcgF8llj0d26vbIs0/haq8WA5MQA/6LPBoTrYG29qcUOUOy0h98ICuOzl+gduRZnjQVRFGXhjpJdHHvJtMEeU5O0M9Ly6Y23SKgvsHJnrBl3HuKTxCoJONeqxh/4BeHxmoSxQJ5vkv251MC1+EpnM1LWAC1/EcPsbANzka6QMYBHMABHMAB0rIOFdh4tekAHlk1VgJvpu8+BPhBE2ctmBvqcWsoMIP5MMgEB/CIq2oHBMOpHVA0H+2ACbBiBxIuxw5kQjZOGan67VnCMUIIejGBCJK7Uvmq1KlRq12Qn5ot2kRREeu2c6hzvL3yICWdN9o518yhhkoGk1QGdZr0qtIokF6zRpXyVHGgSzVrIqYRRN2xNcrEGabuaOkydBSJot36pc3ADX5tix6OCaH+hFpExXIcVNn9lmTl0KxeFTs2rtMxA0TzSB+8mHxm8JorNSZ3qBDEjvFnU0lnlCybgT9znkRZVI1Ofyj+BsdDNK64H4ClTAaFKyocZnfEKD9SlWRek6ty1TXX+VNQCnDDTbfc/lymEx6smsYdd9W4b5Wjjgnxs9BPbIo+8Dmf91/QihItxo9iGdVp0Khek9l2SGTSLMkPzFo4tGn9NKRvlOpL7Tp16fiMpysyU7csPeaYq9dO87wv27QcufKslM9mvj4LLVCg0CxFfnJCMdfPmdI+o+lfFnceTnnjD2+DISSEDFttwxRvOU9ODiLZhcLFBRLjyAhe2PRKlImTgI7hQx9wDgX2O+CMz1zykY994lMXYZY4jRoqLLVeuQli3kR2+8WvaFjWwPko9cqAxVbot8wgnSGPTfnKsCcMHvnaw9AQHCEQOsJAmAgLcUKc4xJ2XMOZRneEo6qzCgK1o6lOrdZrpapRQmI6I+nHgX1GvNze0V71t4tZWnuIOhzmaCLmqjVqJKvrmtNeQ/H/yMysYpS6oA9h02pL1aE+zDBYT4e31zVW9rXuBDKz9BhpCAAAAA==";var g3=!1;function f3(){if(g3)return;g3=!0;let s=Uint8Array.from(atob(u3),e=>e.charCodeAt(0));document.fonts.add(new FontFace("Werewolf Cinzel",s,{weight:"700"}))}var v3=.15,Y4=s=>a`<span class="gauge" aria-hidden="true"><span .style=${`width:${Math.round(100*s)}%`}></span></span>`;function b3(s,e,t){let{words:c,url:r}=s,{rows:l,least:o,by_rating:n}=e,i=f=>n?f.rating:f.wins,d=Math.max(1,...l.map(i)),h=Math.min(...l.map(i)),p=f=>n?v3+(1-v3)*(f.rating-h)/(d-h||1):f.wins/d,g=f=>{var S;return a`<b class="place">${(S=f.place)!=null?S:"\u2013"}</b>${x(f.portrait,r)}
      <span class="person"><bdi>${f.name}</bdi>${Y4(p(f))}</span>
      <span class="figures">
        ${n?a`<b title=${c.text("screen.records.rating")}>${f.rating}</b>`:""}
        <small>${c.text("screen.wins_of",{wins:f.wins,games:f.games})}</small>
      </span>`},u=f=>t?a`<button class="entry" @click=${()=>t(f)}>${g(f)}</button>`:a`<div class="entry">${g(f)}</div>`;return a`<ol class="board">
      ${l.map(f=>a`<li class=${f.place?"":"unplaced"}>${u(f)}</li>`)}
    </ol>
    ${l.some(({place:f})=>!f)?a`<p class="soft footnote">${c.text("screen.records.least",{count:o})}</p>`:""}`}var G4=5;function w3({words:s,url:e},{title:t,rows:c}){let r=(l,o)=>a`<li class="step-${l.place}" .style=${`order:${o%2?-o:o}`}>
      ${l.place===1?w("won"):""}${x(l.portrait,e)}<bdi>${l.name}</bdi>
      <span class="block"><b>${l.place}</b><small>${l.rating}</small></span>
    </li>`;return a`<h2>${s.text("screen.records.podium",{name:t})}</h2>
    <ol class="podium">${c.slice(0,G4).map(r)}</ol>`}var y3=v`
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
    flex: 0 1 9em;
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
`;var $3=v`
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
`;function x3({table:s,words:{text:e},url:t},c){let r=({name:l,wins:o,games:n})=>{let i=s.seats.find(d=>d.name===l);return a`<li>
      ${i?x(i.portrait,t):""}<bdi>${l}</bdi><span class="wins">${e("screen.wins_of",{wins:o,games:n})}</span>
    </li>`};return a`<div class="score box"><h2>${e("screen.score")}</h2><ol>${c.map(r)}</ol></div>`}var z3=v`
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
`;var I=(s,e)=>{var t,c;return(c=(t=s.seats[(e!=null?e:0)-1])==null?void 0:t.name)!=null?c:""};var _3=({scene:s})=>s==="replay"||s==="cards";var L1=s=>!["idle","lobby","over"].includes(s.phase),k3=(s,...e)=>s.open&&e.includes(s.needs.asks);var S3=s=>[...new Set(s)].map(e=>[e,s.filter(t=>t===e).length]);function O(s,{text:e}){return s.outcome?e(`terms.outcome.${s.outcome}`):e(`screen.phase.${s.scene}`,{count:s.round})}function M3({needs:s,nearly_over:e},{text:t}){return s.asks==="nothing"?t("screen.wave.read"):t(e?"screen.wave.hurry":"screen.wave.choose")}var R1=(s,e,{text:t})=>e.seat?I(s,e.seat):t(`terms.verb.${e.verb}`);function A3(s,e,{text:t}){var l;let c=e.targets[0]?I(s,e.targets[0]):t(`terms.verb.${e.verb}`),r=X(s)?(l=s.result)==null?void 0:l.counted_twice:s.sheriff;return`\u2192 ${c}${r===e.seat?"\xA0\xD72":""}`}var X=({phase:s,scene:e,result:t})=>s==="verdict"||e==="election"&&(t==null?void 0:t.scene)===e,E3=(s,{seat:e})=>{var t,c;return(c=X(s)?(t=s.result)==null?void 0:t.ballots:s.ballots)==null?void 0:c.find(r=>r.seat===e)};function T3(s,e,t){var n;let{text:c}=t,r=Object.entries((n=s.accusation)!=null?n:{}).find(([,i])=>i===e.seat),l=e.role?t.role(e.role):e.side&&c(`terms.side.${e.side}`);return[s.speaker===e.seat&&s.open&&s.needs.talk==="speech"&&c("screen.speaking"),s.sheriff===e.seat&&!s.outcome&&c("screen.sheriff"),e.alive&&!e.leaving&&s.tied.includes(e.seat)&&c("screen.tied"),e.left&&!e.alive?c("screen.left"):!e.alive&&!s.outcome&&c("screen.out"),l,e.claim&&!e.role&&c("screen.claims",{role:t.role(e.claim)}),e.present===!1&&c("screen.absent"),e.alive&&!e.has_ballot&&!s.outcome&&c("screen.no_vote"),e.leaving&&c(s.needs.dark?"screen.leaving":"screen.leaving_now"),e.alive&&s.mark===e.seat&&c("screen.marked"),r&&e.alive&&c(`screen.${r[0]}`)].filter(i=>!!i)}var a1=(s,{text:e})=>e("screen.done_count",{count:s.done,all:s.seats.filter(t=>t.alive).length}),m1=({needs:s},e)=>s.asks==="ready"?e.ready:s.asks==="ballot"&&e.voted,K4=4;function H1(s,e){if(!k3(s,"ready","ballot"))return"";let t=s.needs.asks==="ready",c=s.seats.filter(o=>o.alive&&(t||o.has_ballot)),r=c.filter(o=>!m1(s,o)).map(({name:o})=>o);if(r.length&&r.length<=K4)return e.text("screen.waiting_for",{name:e.join(r)});let l={count:c.length-r.length,all:c.length};return e.text(t?"screen.ready_count":"screen.voted_count",l)}function V1({table:s,words:e,url:t},c){var o;let r=(o=c.role)!=null?o:c.alive?null:"out",l=s.needs.asks==="ready"?"terms.verb.ready":"screen.voted";return a`<span class="face ${c.alive||s.outcome?"":"gone"}">
    ${x(c.portrait,t)}
    ${r?a`<span class="pin card-pin">${w(r)}</span>`:""}
    ${s.sheriff===c.seat&&!s.outcome?a`<span class="pin star">${w("sheriff")}</span>`:""}
    ${m1(s,c)?a`<span class="pin tick" role="img" aria-label=${e.text(l)}>${w("tick")}</span>`:""}
  </span>`}var C3=(s,e)=>["seat",!e.alive&&!s.outcome&&"out",(e.won||s.speaker===e.seat&&!s.dark)&&"lit"].filter(Boolean).join(" ");var L3=[m3,v`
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
  `];var H3=(s,e,t=c=>"")=>a`<ul class="spotlight ${e.length>2?"several":""}">
    ${e.map(c=>a`<li>
        ${V1(s,c)}<bdi .style=${t(c.name)}>${c.name}</bdi>
        ${c.role?a`<span class="soft">${s.words.role(c.role)}</span>`:""}
      </li>`)}
  </ul>`,V3=({url:s},e)=>a`<span class="tombstone">${w("out")}${x(e.portrait,s)}</span>`,R3=14;function O3(s,e=!0){let t=(c,r)=>a`<i .style=${`--turn:${r/R3}turn`}></i>`;return a`<span class="medallion triumph">${w(s)}${Array.from({length:e?R3:0},t)}</span>`}var P3=v`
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
`;var N3=(s,e,t)=>{let c=new Map;for(let r=e;r<=t;r++)c.set(s[r],r);return c},O1=S1(class extends K{constructor(s){if(super(s),s.type!==X2.CHILD)throw Error("repeat() can only be used in text expressions")}dt(s,e,t){let c;t===void 0?t=e:e!==void 0&&(c=e);let r=[],l=[],o=0;for(let n of s)r[o]=c?c(n,o):o,l[o]=t(n,o),o++;return{values:l,keys:r}}render(s,e,t){return this.dt(s,e,t).values}update(s,[e,t,c]){var S;let r=e3(s),{values:l,keys:o}=this.dt(e,t,c);if(!Array.isArray(r))return this.ut=o,l;let n=(S=this.ut)!=null?S:this.ut=[],i=[],d,h,p=0,g=r.length-1,u=0,f=l.length-1;for(;p<=g&&u<=f;)if(r[p]===null)p++;else if(r[g]===null)g--;else if(n[p]===o[u])i[u]=V(r[p],l[u]),p++,u++;else if(n[g]===o[f])i[f]=V(r[g],l[f]),g--,f--;else if(n[p]===o[f])i[f]=V(r[p],l[f]),Q(s,i[f+1],r[p]),p++,f--;else if(n[g]===o[u])i[u]=V(r[g],l[u]),Q(s,r[p],r[g]),g--,u++;else if(d===void 0&&(d=N3(o,u,f),h=N3(n,p,g)),d.has(n[p]))if(d.has(n[g])){let b=h.get(o[u]),A=b!==void 0?r[b]:null;if(A===null){let $=Q(s,r[p]);V($,l[u]),i[u]=$}else i[u]=V(A,l[u]),Q(s,r[p],A),r[b]=null;u++}else A1(r[g]),g--;else A1(r[p]),p++;for(;u<=f;){let b=Q(s,i[f+1]);V(b,l[u]),i[u++]=b}for(;p<=g;){let b=r[p++];b!==null&&A1(b)}return this.ut=o,M1(s,i),R}});var l2=(s,e,t)=>e.ballots.filter(({verb:c,targets:r})=>{var l;return c===t.verb&&((l=r[0])!=null?l:null)===t.seat}).map(({seat:c})=>`${I(s,c)}${c===e.counted_twice?"\xA0\xD72":""}`);function o2(s,e,{text:t}){let{counted_twice:c,marked:r}=e,l=[];return c&&l.push(t("screen.counts_twice",{name:I(s,c)})),r&&e.tally.some(({seat:o})=>o===r)&&l.push(t("screen.ravens_votes",{name:I(s,r)})),l}function Q4(s,e,t){let c=r=>{let l=l2(s,e,r),o=`${R1(s,r,t)}: ${r.votes}`;return l.length?`${o} (${l.join(", ")})`:o};return[...e.tally.map(c),...o2(s,e,t)]}var j3=(s,e)=>[...s.days].reverse().map(t=>({title:`${e.text("screen.day",{count:t.round})} \xB7 ${e.text(`screen.phase.${t.scene}`)}`,lines:[t.text,...Q4(s,t,e)]}));var X4=2;function W3(s,e,{withVoters:t=!1}={}){let{table:c,words:r,url:l}=s;if(!e.tally.length)return"";let o=Math.max(...e.tally.map(({votes:i})=>i)),n=i=>{var u;let d=c.seats[((u=i.seat)!=null?u:0)-1],h=d&&d.seat===e.marked?X4:0,p=f=>`width:${100*f/(o||1)}%`,g=t?l2(c,e,i):[];return a`<li class=${i.votes===o?"leads":""}>
      ${d?x(d.portrait,l):a`<span></span>`}
      <bdi class="option">${R1(c,i,r)}</bdi>
      <span class="bar"><i .style=${p(i.votes-h)}></i><i class="ravens" .style=${p(h)}></i></span>
      <b>${i.votes}</b>
      ${g.length?a`<small class="voters">${g.join(", ")}</small>`:""}
    </li>`};return a`<div class="tally">
    <ol>${O1(e.tally,({verb:i,seat:d})=>`${i}${d}`,n)}</ol>
    ${o2(c,e,r).map(i=>a`<p class="note">${i}</p>`)}
  </div>`}var F3=v`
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
`;var U=400,Z4={idle:"dusk",lobby:"dusk",deal:"dusk",dawn:"dawn"};function B3(s){var e;return s.dark?"night":s.outcome?l3.includes(s.outcome)?"dusk":"dawn":s.needs.dark?"dusk":(e=Z4[s.phase])!=null?e:"day"}var d1=[[20,92,84,66],[126,74,116,58],[330,96,66,52],[440,66,46,40],[560,58,26,26],[985,60,26,26],[1085,74,44,38],[1172,96,68,54],[1384,78,104,60],[1476,104,76,64]],Z=s=>Math.abs(Math.sin(s*127.1)*43758.5%1),p1=s=>Array.from({length:s},(e,t)=>t),J4=([s,e,t,c])=>`M${s} ${U}v${-t}h-9l${e/2+9} ${-c}l${e/2+9} ${c}h-9v${t}zM${s+e*.68} ${U-t}v${-c*.85}h11v${c*.85}z`,n2=(s,e)=>`M${s} ${e}h5v7h-5zm7 0h5v7h-5zm-7 9h5v7h-5zm7 0h5v7h-5z`,D3=([s,e,t])=>p1(Math.floor(t/40)).map(c=>U-t+10+c*40).map(c=>n2(s+e*.18,c)+n2(s+e*.82-12,c)).join(""),e5=(s,e,t)=>p1(3).map(c=>{let r=t*(.3-c*.07);return`M${s-r} ${e-t*c*.26}l${r} ${-t*.5}l${r} ${t*.5}z`}).join(""),I3=p1(64).map(s=>{let e=s*26-20+Z(s)*20,t=Math.abs(e-800)/800;return e5(e,U+2,34+t*t*130+Z(s+99)*34)}).join(""),t5="M222 400V214h-7l33-128 33 128h-7v82l46 32v72zM246 90V62h-9v-5h9v-11h4v11h9v5h-9v28z",s5="M1292 400l14-150 24-22 24 22 14 150z",c5="M-3-4h-16v-92h16zM4-3v-16h92v16zM3 4h16v92h-16zM-4 3v16h-92v-16zM-3-100h6v200h-6zM-100-3h200v6h-200z",i2="M0 400V190q120-70 260 10t330 120 420 0 300-110q120-90 290-60V400z",r5={hills:i2,forest:I3,houses:d1.map(J4).join("")+t5,windows:d1.map(D3).join("")},l5=p1(70).map(s=>I2`<circle cx=${Z(s+1)*1600} cy=${Z(s+200)*520} r=${.7+Z(s+400)*1.3} />`),a2=a`
  <div class="sky dusk-sky"></div>
  <div class="sky day-sky"></div>
  <div class="sky dawn-sky"></div>
  <div class="sky night-sky"></div>
  <svg class="sky stars" viewBox="0 0 1600 900" preserveAspectRatio="xMidYMin slice">${l5}</svg>
  <div class="sun"></div>
  <div class="moon">
    <svg viewBox="0 0 512 512"><path d=${r2("raven")} /></svg>
  </div>
`,o5=s=>{let[e,t]=[800+(s%2?1:-1)*(8+Math.floor(s/2)*14),U-16-Z(s)*10];return`M${e-2} ${U}V${t}h-5v-4h5v-6h4v6h5v4h-5V${U}z`};function m2(s){let e=s.filter(r=>!r.alive).length,t=e/(s.length||1),c=d1.filter((r,l)=>l*3%d1.length>=t*d1.length);return a`<svg class="skyline" viewBox="0 0 1600 400" aria-hidden="true">
    <path class="hills" d=${i2} />
    <path class="forest" d=${I3} />
    <path class="mist" d=${i2} opacity=${t*.45} />
    <g class="houses">
      <path d=${r5.houses+s5} />
      <path d=${c5} transform="translate(1330 250) rotate(${24+e*11}) scale(.9)" />
    </g>
    <path class="graves" d=${p1(e).map(o5).join("")} />
    <path class="windows" d="${c.map(D3).join("")}M241 262v-20q7-14 14 0v20z${n2(1324,310)}" />
  </svg>`}var U3=v`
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
`;var P1=class s{constructor(e,t){this.language=e;this.catalogue=t;this.ruleset="";this.text=(e,t={})=>{var l,o;let{entries:c}=this.catalogue,r=(o=(l=c[`${e}@${this.ruleset}`])!=null?l:c[e])!=null?o:e;return typeof r!="string"&&(r=new Intl.PluralRules(this.language).select(Number(t.count))==="one"?r.one:r.other),r.replace(/\{(\w+)\}/g,(n,i)=>{var d;return String((d=t[i])!=null?d:"")})};this.role=e=>{var t;return(t=a3(e))!=null?t:this.text(`terms.role.${e}`)};this.about=e=>{var t,c;return(c=(t=T1(e))==null?void 0:t.text)!=null?c:this.text(`terms.about.${e}`)};this.cards=(e,t)=>`${t>1?`${t} \xD7 `:""}${this.role(e)}`;this.join=e=>{var r;let t=(r=e[e.length-1])!=null?r:"",c=e.slice(0,-1).join(", ");return c?this.text("terms.list",{most:c,last:t}):t}}in(e){return Object.assign(new s(this.language,this.catalogue),{ruleset:e})}};var n5=2e3,N1=class{constructor(e,t,c=""){this.link=e;this.events=t;this.catalogues=c;this.connected=!1;this.current=!1;this.deadline=null;this.wanted=""}open(){this.link.open({opened:()=>{var e,t;this.connected=!0,(t=(e=this.events).opened)==null||t.call(e),this.events.changed()},lost:()=>{var e,t;this.connected=this.current=!1,(t=(e=this.events).lost)==null||t.call(e),this.events.changed()},received:e=>this.receive(e)})}close(){this.link.close(),this.connected=this.current=!1,this.wanted=""}send(e){this.link.send(e)}async speak(e){var t,c;if(e!==this.wanted)for(this.wanted=e;this.wanted===e;)try{let r=await fetch(this.link.url(`/ww/words/${e}.json${this.catalogues}`)),l=new P1(e,await r.json());return this.wanted!==e?void 0:(this.words=l,l.ruleset=(c=(t=this.view)==null?void 0:t.table.ruleset)!=null?c:"",this.events.changed())}catch{await new Promise(r=>setTimeout(r,n5))}}receive(e){var t,c,r;if(e.type!=="pong"){if(e.type==="view"){let l=e.table.seconds_left;e.table.result=(t=e.table.telling)!=null?t:e.table.result,this.view=e,this.current=!0,i3(e.table.own_cards),this.deadline=l===null?null:performance.now()+l*1e3,this.words&&(this.words.ruleset=e.table.ruleset),this.speak(e.language)}(r=(c=this.events).received)==null||r.call(c,e),this.events.changed()}}};function q3(s,e){if(matchMedia("(prefers-reduced-motion: reduce)").matches)return;let t=s.querySelectorAll(".seat");e.forEach(({seat:c,targets:[r=0]},l)=>{let[o,n]=[t[c-1],t[r-1]];if(!o||!n)return;let[i,d]=[n.offsetLeft-o.offsetLeft,n.offsetTop-o.offsetTop],h=Math.min(0,d)-1.5*o.offsetHeight,p=o.appendChild(Object.assign(document.createElement("i"),{className:"paper"})),g=[{opacity:1,transform:"none"},{opacity:1,transform:`translate(${i/2}px,${h}px) rotate(180deg) scale(1.5)`},{opacity:1,transform:`translate(${i}px,${d}px) rotate(360deg)`}],u=p.animate(g,{duration:900,delay:l*120,easing:"ease-in-out"});u.onfinish=()=>p.remove()})}var d2=60,i5=11,a5=5,Y3=1.15,m5=2;function d5({table:s,words:e,url:t}){let c=Math.min(i5,d2/s.deck.length),r=({role:l,cards:o,claimed_by:n,disputed:i})=>{let d=e.role(l),h=s.seats.filter(({seat:p})=>n.includes(p));return a`<li class=${i?"disputed":""} .style=${`width:${c-.3}em`}>
      <span class="pile">${C1(l)}${o>1?a`<span class="badge">${o}</span>`:""}</span>
      <b .style=${E1(d,c-.8)}>${d}</b>
      <span class="claimants" role="img" aria-label=${e.join(h.map(p=>p.name))||e.text("screen.unclaimed")}>
        ${h.map(p=>x(p.portrait,t))}
      </span>
    </li>`};return a`<ol class="deck" aria-label=${e.text("screen.deck")}>${s.deck.map(r)}</ol>`}function G3(s){let{table:e,words:t,deadline:c}=s,r=e.needs.asks==="ballot",l=e.deck.filter(({disputed:i})=>i).map(({role:i})=>t.role(i)),o=l.length?`${t.text("screen.too_many_claims")}: ${t.join(l)}`:"",n=e.statements.slice(-m5).map(({text:i})=>i);return a`<div class="beside">
      <h1>${t.text(r?"terms.ask.vote":"screen.talk")}</h1><div class="clock small">${E(c)}</div>
    </div>
    ${d5(s)}
    <div class="panel latest">
      <p class=${o?"warning":""}>${o||t.text("screen.deck")}</p>
      ${n.map(i=>a`<p .style=${_(i,d2-4,1.2)}>${i}</p>`)}
      <p class="soft">${r?H1(e,t):a1(e,t)}</p>
    </div>`}var p2=s=>a`<div class="panel felt">${p3(s,d2/Y3,a5)}</div>`,K3=v`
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
    font-size: ${Y3}em;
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
`;var[p5,h5]=[64,17],h2={most:5,largest:1.5,taken:4.2},X3={most:6,largest:1.2,taken:3},u5=.75,k=s=>s.phase!=="idle"&&s.seats.length>3*h2.most,Q3=s=>Math.max(z(s)*.6,...s.split(" ").map(z));function g5({table:s,words:e,url:t},c,r){var h;let l=E3(s,c);if(!l)return"";let o=s.seats[((h=l.targets[0])!=null?h:0)-1],n=A3(s,l,e);if(!o||z(n)*c2<=r)return a`<small class="labels" .style=${D(z(n),r)}>${n}</small>`;let[i,d]=n.split(o.name);return a`<small class="labels ballot" role="img" aria-label=${n}>${i}${x(o.portrait,t)}${d}</small>`}function f5(s,e,t,c){var f,S,b;let{table:r,words:l}=s,{largest:o,taken:n}=k(r)?X3:h2,i=t-n,d=!r.speaker&&[(f=r.accusation)==null?void 0:f.accused,...r.tied].includes(e.seat),h=X(r)?(S=r.result)==null?void 0:S.tally:void 0,p=(b=h==null?void 0:h.find(A=>A.seat===e.seat))==null?void 0:b.votes,g=T3(r,e,l).filter(A=>!(e.role&&A===l.text("screen.out"))).join(" \xB7 "),u=Math.max(1,Math.min(o,i/(z(e.name)+.2)));return a`<li class="${C3(r,e)} row ${c||d?"lit":""} ${m1(r,e)?"answered":""}"
    .style=${`width:${t-.4}em`}>
    ${V1(s,e)}
    <span class="words">
      <bdi class="name" .style=${`font-size:${u}em;${D(Q3(e.name),i)}`}>${e.name}</bdi>
      ${g5(s,e,i)}
      ${g?a`<small class="labels" .style=${D(z(g)*u5<=i?z(g):Q3(g),i)}>${g}</small>`:""}
    </span>
    ${p?a`<span class="badge">${p}</span>`:""}
    ${e.won?a`<span class="badge" role="img" aria-label=${l.text("screen.won")}>${w("won")}</span>`:""}
    ${!e.alive&&r.outcome?a`<span class="badge grave">${w("out")}</span>`:""}
  </li>`}function Z3(s,e=[]){let{table:t}=s,c=t.phase==="idle"?[]:t.seats,{most:r}=k(t)?X3:h2,l=Math.ceil(c.length/Math.ceil(c.length/r))||1,o=Math.min(h5,p5/l);return a`<ol class="seats" .style=${`max-width:${l*o+.2}em`}>
    ${c.map(n=>f5(s,n,o,e.includes(n.seat)))}
  </ol>`}var J3=v`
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
`;var J=({records:s})=>s?s.boards.length+(s.podium?1:0):0,e4={rows:4,width:17},u2={rows:6,width:32},v5=2;function j1(s,e,t){var g;let{view:c,words:r}=s,{boards:l=[],podium:o}=(g=c.records)!=null?g:{},n=[...o?[o]:[],...l][e%J(c)];if(!n)return"";let i=Math.max(...n.rows.map(({name:u})=>z(u)));if(n===o&&(i+v5)*n.rows.length<=t.width)return a`<div class="panel leaders">${w3(s,n)}</div>`;let d=n===o?r.text("screen.records.podium",{name:n.title}):n.title,h=t.rows-(k(s.table)?1:0),p=n.rows.slice(0,i>t.width/2?h-1:h);return a`<div class="panel leaders"><h2>${d}</h2>${b3(s,{...n,rows:p})}</div>`}var s4=3,c4=6,t4=4,f2=58,T=s=>a`<div class="sign">${w(s)}</div>`,e1=({deadline:s})=>a`<div class="clock small">${E(s)}</div>`,g2=({table:s},e)=>e.flatMap(t=>{var c;return(c=s.seats[(t!=null?t:0)-1])!=null?c:[]});function r4(s,e){let t=g2(s,e);if(!t.length||t.length>c4)return"";let c=Math.min(k(s.table)?36:54,f2/t.length-2);return H3(s,t,r=>_(r,c,t.length>1?1.8:2.4))}function v2({table:s},e,t=2.1){var r,l;let c=(l=(r=s.result)==null?void 0:r.text)!=null?l:"";return a`<p class="news" .style=${_(c,42*e,t)}>${c}</p>`}function h1({table:s,words:e}){let t=H1(s,e);return a`<p class="waiting" .style=${_(t,f2,1.4)}>${t}</p>`}function W1(s){var l,o;let{table:e,words:t}=s,c=g2(s,(o=(l=e.result)==null?void 0:l.out)!=null?o:[]).map(n=>({name:n.name,picture:V3(s,n),label:n.role?t.role(n.role):t.text("screen.out")}));if(!c.length)return a`${T("quiet_night")}${v2(s,2)}`;for(let{name:n}of g2(s,[e.mark]))c.push({name:n,picture:T("raven"),label:t.text("screen.marked")});let r=Math.min(17,(f2-8)/c.length);return a`<ul class="stones">
    ${c.map(({name:n,picture:i,label:d})=>a`<li .style=${`width:${r}em`}>
        ${i}<bdi .style=${_(n,r-1,2.2)}>${n}</bdi>${d}
      </li>`)}
  </ul>`}function l4(s){var c;let{table:e,words:t}=s;return(c=e.result)!=null&&c.text?W1(s):a`<h1 class="title">${O(e,t)}</h1>`}function b5({table:s,words:e,deadline:t},c){let r=c.slice(k(s)?-t4+1:-t4);return a`<ul class="panel said">
      ${O1(r,l=>c.indexOf(l),({text:l})=>a`<li .style=${_(l,52,1.5)}>${l}</li>`)}
    </ul>
    <p class="lead">
      ${s.wait==="floor"?e.text("screen.floor"):a`${E(t)} ${a1(s,e)}`}
    </p>`}function o4(s){let{table:e,words:t,deadline:c}=s,r=e.statements.filter(({round:l})=>l===e.round);return r.length?b5(s,r):e.wait==="floor"?a`<h1>${t.text("screen.floor")}</h1>${T("gavel")}`:a`<h1>${t.text("screen.talk")}</h1>
    ${e.rules.untimed_discussion?"":a`<div class="clock">${E(c)}</div>`}
    <p class="lead">${a1(e,t)}</p>`}function n4(s){let{table:e,words:t,deadline:c}=s,r=r4(s,e.accusation?[e.accusation.accused]:e.tied),l=t.text(e.accusation?"screen.guilty_or_not":"terms.ask.vote");return r?a`${r}<div class="beside"><h1>${l}</h1>${e1(s)}</div>${h1(s)}`:a`<h1>${l}</h1><div class="clock">${E(c)}</div>${h1(s)}`}var i4=s=>a`<h1>${s.words.text("screen.who_is_sheriff")}</h1>
    ${e1(s)}${h1(s)}
    <div class="panel">${v2(s,2.4,1.3)}</div>`;function w5(s){let e=Math.max(...s.map(({votes:c})=>c)),t=s.filter(({seat:c,votes:r})=>c&&r===e);return t.length>c4?s.filter(({seat:c})=>!c):s.filter((c,r)=>r<s4||t.includes(c)||!c.seat)}function b2(s){let{result:e}=s.table;if(!(e!=null&&e.text||e!=null&&e.tally.length))return T("gavel");let t=w5(e.tally),c=a`<div class="panel count ${t.length>s4?"wide":""}">
    ${W3(s,{...e,tally:t})}
  </div>`;return a`${t.length?c:T("gavel")}${v2(s,k(s.table)?1.3:1.8)}`}function a4(s){return s.table.wait!=="shot"?W1(s):a`${T("shot")}<h1>${s.words.text("screen.takes_aim")}</h1>${e1(s)}`}function q(s){var r,l,o;let{table:e,words:t}=s,c=e.wait==="second"?t.text("screen.seconds_it"):O(e,t);return a`${r4(s,[(o=(l=e.speaker)!=null?l:(r=e.accusation)==null?void 0:r.accused)!=null?o:e.sheriff])}
    <div class="beside"><h1>${c}</h1>${e1(s)}</div>`}function d4(s,{text:e}){let t=[],c=(r,l,o)=>(t.push(...o.filter(({what:n})=>n.startsWith("died.")).flatMap(({who:n})=>n)),{title:r,time:l,facts:o,gone:[...t]});return s.rounds.flatMap(({round:r,night:l,day:o})=>[c(e("screen.night",{count:r}),"dusk",l),c(e("screen.day",{count:r}),"day",o)]).filter(({facts:r})=>r.length)}var m4={"award.ghost":"ghost","award.liar":"liar","award.nose":"nose","award.save":"luck","award.voter":"ballot","died.grief":"grief","died.left":"left",ballots:"ballot",bequeathed:"sheriff",card:"single_night",dealt_wolves:"werewolf",shown:"single_night",too_few_votes:"tie",counts_twice:"sheriff",decided:"sheriff",died:"out",elected:"sheriff",guessed:"ghost",heal:"healing",mark_counts:"raven",nobody_died:"dawn",poison:"poison",predicted:"ghost",runoff:"tie",stopped:"luck",suspected:"nose",tie:"tie",tied:"tie",total:"ballot"};var p4=({what:s,who:e},{roles:t})=>{var c,r,l,o,n;return(n=(o=(r=m4[s])!=null?r:m4[(c=s.split(".")[0])!=null?c:""])!=null?o:t[(l=e[0])!=null?l:""])!=null?n:"gavel"};var h4=1.15,y5=7,$5=5,x5=40,w2=s=>Math.ceil(z(s)/x5);function z5(s,e,t){let c=({title:l,time:o,facts:n,gone:i})=>{let d=n.filter(({what:u})=>!u.startsWith("ballots.")).flatMap(({who:u,whom:f})=>[...u,...f]),h=e.seats.map(u=>({...u,won:null,alive:!i.includes(u.name)})),p=h.filter(({name:u})=>d.includes(u)).map(({seat:u})=>u),g=n.map(u=>({picture:p4(u,s),text:u.text}));return{title:l,lines:g,replay:{time:o,seats:h,named:p}}};return[{title:t.text("screen.awards"),time:"dawn",facts:s.awards,gone:[]},...d4(s,t)].map(c)}var _5=(s,e)=>j3(s,e).map(({title:t,lines:c})=>({title:t,lines:c.map(r=>({picture:"",text:r}))}));function k5(s,e){var c,r;let t=[];for(let l of(c=s.match(/.+?(?:[,.] |$)/g))!=null?c:[]){let o=`${(r=t[t.length-1])!=null?r:""}${l}`;t.length&&w2(o)<=e?t[t.length-1]=o:t.push(l)}return t}function F1({table:s,recap:e},t){var n;let c=s.needs.talk==="free"&&s.days.some(({tally:i})=>i.length),r=k(s)?$5:y5,l=[],o=e?z5(e,s,t):c?_5(s,t):[];for(let{lines:i,...d}of o){let h=r;for(let{picture:p,text:g}of i)for(let u of k5(g,r))h+w2(u)>r&&(l.push({...d,lines:[]}),h=0),(n=l[l.length-1])==null||n.lines.push({picture:p,text:u}),h+=w2(u)}return l}var u4=({lines:s})=>4e3+45*s.map(({text:e})=>e).join("").length;var S5=4,M5=15;function f4({table:s,words:e}){let t=S3(s.roles),c=s.phase==="lobby"&&(t.length>M5||k(s)),r=(l,o)=>c?o>1?o:"":e.cards(l,o);return a`<ul class="cards ${s.phase}">
      ${t.map(([l,o])=>a`<li>${w(l)}<span>${r(l,o)}</span></li>`)}
    </ul>
    ${s.rules.mystery_deal&&t.length?a`<p>${e.text("screen.roles_maybe")}</p>`:""}`}function A5(s){let{view:e,words:t}=s,c=J(e)>0;return a`${c?"":T("game")}
    <h1 class="title">${t.text("terms.game")}</h1>
    <p class="lead">${t.text("screen.idle")}</p>
    ${c?j1(s,s.turn,u2):""}`}var v4=(s,e)=>j1(s,e,u2);function E5(s){var o,n,i,d;let{view:e,table:t,words:c}=s,r=(n=(o=e.join)==null?void 0:o.url.replace(/^http:\/\//,""))!=null?n:"",l=c.text("screen.players",{count:t.seats.length});return a`<div class="lobby">
    <div class="side">
      <h1 class="title">${c.text("terms.game")}</h1>
      ${J(e)?j1(s,s.turn,e4):a`<p class="lead">${c.text("screen.pitch")}</p>`}
    </div>
    <div class="join">
      <img src=${s.url((d=(i=e.join)==null?void 0:i.qr)!=null?d:"")} alt=${c.text("screen.scan")} />
      <p>${c.text(t.locked?"screen.locked":"screen.scan")}</p>
    </div>
    <div class="side">
      <h2 .style=${_(`${t.village} \xB7 ${l}`,18,1.5)}><bdi>${t.village}</bdi> · ${l}</h2>${f4(s)}</div>
    <p class="address" .style=${_(r,58,1.4)}>${r}</p>
  </div>`}var T5=s=>a`<h1>${s.words.text("screen.read_your_card")}</h1>${h1(s)}${f4(s)}`;function C5(s){var r;let{table:e,words:t}=s,c=t.text(e.wait==="look"?"screen.look":"screen.eyes_closed");return a`${T((r=e.call)!=null?r:"night")}
    <h1>${e.call?t.role(e.call):c}</h1>
    ${e1(s)}`}function L5(s){var l;let{table:e,words:t,deadline:c}=s,r=e.needs.asks!=="nothing";return a`<h2>${t.text("screen.wave.number",{count:(l=e.wave)!=null?l:1})}</h2>
    <h1>${M3(e,t)}</h1>
    ${r?a`<div class="clock">${E(c)}</div>`:T("guide")}
    <p class="lead">${t.text("screen.wave.manners")}</p>`}function R5(s){var n;let{table:e,view:t,words:c}=s,r=e.seats.filter(i=>i.won).map(i=>i.name),l=r.length<=S5&&!t.score?c.join(r):"",o=a`${O3((n=e.outcome)!=null?n:"")}
    <h1>${O(e,c)}</h1>
    <p class="news" .style=${_(l,46,1.7)}>${l}</p>`;return t.score?a`<div class="with-score"><div>${o}</div>${x3(s,t.score)}</div>`:o}var b4=({title:s,lines:e})=>a`<div class="panel story">
    <h2>${s}</h2>
    <ul .style=${`font-size:${h4}em`}>
      ${e.map(({picture:t,text:c})=>a`<li>${w(t)}<span>${c}</span></li>`)}
    </ul>
  </div>`;function w4({table:s,words:e}){return a`<div class="sign bars"></div>
    <h1>${e.text(s.eyes_closed?"screen.eyes_closed":"screen.paused")}</h1>
    <p class="lead">${e.text(`terms.pause.${s.pause_reason}`)}</p>`}var y2={idle:A5,lobby:E5,deal:T5,night:C5,dawn:l4,discussion:o4,vote:n4,verdict:b2,shot:a4,accusation:q,defence:q,over:R5},g4=({table:s,words:e},t)=>a`${T(t)}<h1>${O(s,e)}</h1>`,H5={election:s=>X(s.table)?b2(s):i4(s),wave:L5,replay:p2,cards:p2,decision:q,bequest:q,plea:q,last_words:s=>s.table.speaker?q(s):W1(s),check_card:s=>g4(s,"cursed"),growl:s=>g4(s,"bear_tamer")};function y4(s){var c;let{leads_to_a_vote:e,asks:t}=s.needs;return s.deck.length&&(e||t==="ballot")?G3:(c=H5[s.scene])!=null?c:y2[s.phase]}var $4="data:audio/wav;base64,UklGRiYAAABXQVZFZm10IBAAAAABAAEAQB8AAIA+AAACABAAZGF0YQIAAAAAAA==",B1=class{constructor(e,t){this.changed=e;this.ended=t;this.state="untried";this.hasVoice="speechSynthesis"in window;this.audio=new Audio;let{audio:c}=this;c.addEventListener("timeupdate",()=>{var r,l;c.currentTime>=((l=(r=this.clip)==null?void 0:r.words)!=null?l:1/0)&&this.report(!0)}),c.addEventListener("ended",()=>this.report(!0)),c.addEventListener("error",()=>this.report(!1)),this.hasVoice&&speechSynthesis.getVoices()}unlock(){this.state==="untried"&&(this.state="trying"),this.state==="blocked"&&this.hasVoice&&speechSynthesis.speak(new SpeechSynthesisUtterance("")),this.play($4)}play(e,t){this.audio.pause(),this.clip=t,e&&(this.audio.src=e,this.audio.loop=!!(t!=null&&t.loop),this.audio.play().then(()=>this.become("ready"),c=>{c.name==="NotAllowedError"?this.become("blocked"):e===$4&&this.become("ready")}))}speak({id:e,text:t,language:c}){var n,i;let r=speechSynthesis.getVoices(),l=r.filter(({lang:d})=>d.toLowerCase().startsWith(c));if(r.length&&!l.length){this.ended(e,!1);return}this.utterance=new SpeechSynthesisUtterance(t);let o=(n=l.find(d=>d.default))!=null?n:l[0];o&&(this.utterance.voice=o),this.utterance.lang=(i=o==null?void 0:o.lang)!=null?i:c,this.utterance.onend=()=>this.ended(e,!0),this.utterance.onerror=()=>this.ended(e,!1),speechSynthesis.cancel(),speechSynthesis.speak(this.utterance)}stopLoop(){this.audio.loop&&this.play(null)}stop(){this.play(null),this.utterance&&speechSynthesis.cancel()}report(e){var t;(t=this.clip)!=null&&t.id&&this.ended(this.clip.id,e),this.clip=void 0}become(e){e!==this.state&&(this.state=e,this.changed())}};var x4=v`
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
`;var V5=.026,O5=65,P5=500,$2=12e3,u1=class extends M{constructor(){super(...arguments);this.speaker=new B1(()=>this.reportSound(),(t,c)=>{var r;return(r=this.session)==null?void 0:r.send({type:"played",id:t,ok:c})});this.observer=new ResizeObserver(()=>this.fit());this.ballots=[];this.page=0;this.turn=0;this.refusal=""}connectedCallback(){super.connectedCallback(),f3(),this.observer.observe(this),this.session=new N1(this.link,{changed:()=>this.requestUpdate(),opened:()=>this.opened(),received:t=>this.received(t)}),this.session.open()}disconnectedCallback(){var t;super.disconnectedCallback(),this.observer.disconnect(),(t=this.session)==null||t.close(),this.speaker.stop(),clearTimeout(this.timer),this.latest=void 0}render(){var u,f,S;let{view:t,words:c,deadline:r=null}=(u=this.session)!=null?u:{};if(!t||!c||this.refusal)return a`<div class="surface stage" data-time="dusk">
        ${a2}<main><p class="lead" role="alert">${this.refusal}</p></main><footer>${m2([])}</footer>
      </div>`;let l=t.table.paused||t.table.eyes_closed?void 0:this.pageOf(t,c),{table:o}=t,n=l==null?void 0:l.replay,i=(f=n==null?void 0:n.seats)!=null?f:o.seats,h={view:t,table:o,words:c,deadline:r,url:b=>this.link.url(b),turn:this.turn},p=o.seats.filter(b=>b.alive).length,g=!o.caption&&!L1(o);return a`<div class="surface stage ${k(o)?"crowded":""} ${o.dark?"night":""} ${o.wave&&o.nearly_over?"nearly-over":""}"
      lang=${c.language} data-time=${(S=n==null?void 0:n.time)!=null?S:B3(o)} data-phase=${o.phase}>
      ${a2}
      ${L1(o)?a`<header>
              <span>${O(o,c)}</span>
              <span>${this.page||o.scene==="react"?E(r):c.text("screen.alive_count",{count:p})}</span>
            </header>`:""}
      ${this.notice(h)}
      <main>${t3(`${o.scene}${o.wave&&o.step}${o.call}${o.paused}${this.page}`,l?b4(l):this.scene(h))}</main>
      <footer>
        ${m2(i)}
        <div class="caption ${g?"unused":""}" aria-live="polite">
          <p .style=${_(o.caption,o.phase==="lobby"?58:100,1.3)}>${o.caption}</p>
        </div>
        ${_3(o)&&!o.paused?"":Z3({...h,table:{...o,seats:i}},n==null?void 0:n.named)}
      </footer>
    </div>`}updated(){q3(this.renderRoot,this.ballots.splice(0))}pageOf(t,c){return this.page?F1(t,c)[this.page-1]:void 0}scene(t){let{table:c,view:r}=t;return c.paused?w4(t):c.eyes_closed?y2.night(t):this.page>0&&r.recap?v4(t,this.page-1-F1(r,t.words).length):y4(c)(t)}notice({view:t,words:c}){var r;return(r=this.session)!=null&&r.current?!t.sound||this.speaker.state!=="blocked"?"":a`<button class="notice" autofocus @click=${()=>this.speaker.unlock()}>
      ${c.text("screen.tap_for_sound")}
    </button>`:a`<p class="notice" role="status">${c.text("screen.reconnecting")}</p>`}get isInAHand(){return!this.hello&&Math.min(screen.width,screen.height)<P5}opened(){var t;this.hello&&((t=this.session)==null||t.send(this.hello)),this.speaker.state==="ready"&&this.reportSound()}received(t){var c;t.type==="audio"?this.speaker.play(t.path&&this.link.url(t.path),t):t.type==="speak"?this.speaker.speak(t):t.type==="error"?(this.refusal=t.message,t.code==="wrong_code"&&((c=this.session)==null||c.close())):t.type==="view"&&(this.refusal="",t.sound&&this.speaker.state==="untried"&&!this.isInAHand&&this.speaker.unlock(),this.follow(t.table))}follow(t){var l,o,n;let c=this.latest;this.latest=t,c!=null&&c.dark&&!t.dark&&this.speaker.stopLoop();let r=(l=c==null?void 0:c.telling)==null?void 0:l.ballots.map(({seat:i})=>i);r&&this.ballots.push(...((n=(o=t.result)==null?void 0:o.ballots)!=null?n:[]).filter(({seat:i})=>!r.includes(i))),t.phase!==(c==null?void 0:c.phase)?(clearTimeout(this.timer),this.page=this.turn=0,(!L1(t)||t.needs.talk==="free")&&(this.timer=window.setTimeout(()=>this.turnPage(),$2))):t.statements.length>c.statements.length&&(clearTimeout(this.timer),this.page=0,t.needs.talk==="free"&&(this.timer=window.setTimeout(()=>this.turnPage(),$2)))}turnPage(){var o;let{view:t,words:c}=(o=this.session)!=null?o:{},r=t&&c?F1(t,c):[];this.page=(this.page+1)%(1+r.length+(t!=null&&t.recap?J(t):0)),this.turn+=1;let l=r[this.page-1];this.timer=window.setTimeout(()=>this.turnPage(),l?u4(l):$2),this.requestUpdate()}reportSound(){var r;let{state:t,hasVoice:c}=this.speaker;(r=this.session)==null||r.send({type:"sound",on:t==="ready",voice:c}),this.requestUpdate()}fit(){let t=Math.min(this.clientHeight*V5,this.clientWidth/O5);this.style.setProperty("--unit",`${t}px`)}};u1.properties={link:{attribute:!1}},u1.styles=[[c3,U3,L3,$3,P3,F3],[y3,x4,J3,d3,h3,z3,K3]];G("werewolf-tv",u1);var z4,D1=class extends M{constructor(){super(...arguments);this.link=new k1;this.hello={type:"watch",code:(z4=location.pathname.split("/")[3])!=null?z4:""}}render(){return a`<werewolf-tv .link=${this.link} .hello=${this.hello}></werewolf-tv>`}};D1.styles=v`
    :host {
      display: block;
      height: 100%;
    }
  `;G("werewolf-tv-page",D1);})();
