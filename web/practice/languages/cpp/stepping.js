// Adds the probes of stepping.h to a source that has no macros left. Every line keeps its number.
import { RENAMED } from "./names.js";
import { bare, operationOf, Source } from "./syntax.js";

/** @import { Sites, Subscript } from "../recording/probes.js" */
/** @import { Access } from "../recording/types.js" */
/** @import { Node } from "./syntax.js" */
/** @typedef {{ inScope: number, returns: string }} OpenFunction */

const FUNCTION = /^(Function|CXXMethod|CXXConstructor)Decl$/;
/** Nothing runs in these, or they must stay constant. */
const UNEVALUATED = /^(ConstantExpr|UnaryExprOrTypeTraitExpr|CXXDefaultArgExpr|CXXDefaultInitExpr|CXXNoexceptExpr)$/;

/**
 * The lines of main.cpp in the preprocessor's output, each at its own number.
 * @param {string} output
 */
export function ownLines(output) {
  /** @type {string[]} */
  const lines = [];
  let [isOwn, next] = [false, 0];
  for (const text of output.split("\n")) {
    const marker = /^# (\d+) "(.*)"/.exec(text);
    if (marker) [isOwn, next] = [marker[2] === "main.cpp", Number(marker[1]) - 1];
    else if (isOwn) lines[next] = (lines[next++] ?? "") + text;
  }
  return Array.from(lines, (line) => line ?? "").join("\n");
}

/**
 * @param {string} text
 * @param {Node} unit Clang's tree of it.
 */
export function addProbes(text, unit) {
  const probing = new Probing(new Source(text));
  probing.declarations(unit);
  return { text: String(probing.source), sites: probing.sites };
}

class Probing {
  /** @type {Sites} */
  sites = { functions: [], variables: [], subscripts: [] };
  /** @type {Map<string, number>} By Clang's id. A method's object is "this". */
  #variables = new Map();
  /** @type {Map<number, number>} By where the index starts. The tree may hold an expression twice. */
  #subscripts = new Map();
  /** @type {OpenFunction} */
  #function = { inScope: 0, returns: "" };

  /** @param {Source} source */
  constructor(source) {
    this.source = source;
  }

  /** @param {Node} parent A file, a namespace, a class or a template. */
  declarations({ kind: within = "", inner = [] }) {
    const { source } = this;
    const own = inner.filter((node) => source.has(node));
    // After a template come its instances.
    for (const node of within.endsWith("TemplateDecl") ? own.filter(({ kind }) => !kind?.includes("Parm")).slice(0, 1) : own) {
      const { kind = "", name = "" } = node;
      // It holds the harness that calls a reader's function.
      if (kind === "NamespaceDecl" && name === "algonote") continue;
      if (FUNCTION.test(kind) && !/^operator\b/.test(name)) this.#define(node, name);
      else if (kind === "CXXRecordDecl") this.#record(node, within);
      else if (/^(Namespace|FunctionTemplate|ClassTemplate)Decl$/.test(kind)) this.declarations(node);
      else if (kind === "VarDecl" && /^(TranslationUnit|Namespace)Decl$/.test(within) && node.storageClass !== "extern" && !node.parentDeclContextId) {
        this.#namedLambda(node);
        source.add(source.afterSemicolon(source.end(node)), `static int __step_global${this.sites.variables.length} = (${this.#declare(node, -1)}, 0);`);
      }
    }
  }

  /**
   * @param {Node} node
   * @param {string} within
   */
  #record(node, within) {
    if (!node.completeDefinition || node.tagUsed === "union" || (!node.name && within === "CXXRecordDecl")) return;
    this.declarations(node);
    const fields = (node.inner ?? []).filter(({ kind, name, isBitfield, type }) => kind === "FieldDecl" && name && !isBitfield && !/&$|\[\]/.test(type.qualType));
    const listed = fields.map(({ name }) => `__step_field(__step_id, "${name}", ${name});`).join("");
    if (listed) this.source.add(this.source.end(node) - 1, `public: void __step_fields(int __step_id) const {${listed}}`);
  }

  /**
   * @param {Node} node
   * @param {string} name
   * @param {boolean} [isLambda]
   */
  #define(node, name, isLambda) {
    const { source } = this;
    const { inner = [], type, kind } = node;
    const body = inner.find((part) => part.kind === "CompoundStmt");
    if (!body?.inner || (node.constexpr && !isLambda)) return;
    const outer = this.#function;
    this.#function = { inScope: 0, returns: /\) [a-z ]*-> (.*)$/.exec(type.qualType)?.[1] ?? type.qualType.split("(")[0] };
    const id = this.sites.functions.push({ name: name.replace(RENAMED, ""), line: source.line(node) }) - 1;
    const parameters = inner.filter((part) => part.kind === "ParmVarDecl" && part.name && !part.isParameterPack && name !== "main");
    const announced = parameters.map((parameter) => `${this.#declare(parameter)};`).join("");
    const hasObject = kind !== "FunctionDecl" && !isLambda && node.storageClass !== "static" && JSON.stringify(body).includes('"CXXThisExpr"');
    const object = hasObject ? `${this.#declare({ id: "this", name: "this" }, undefined, "*this")};` : "";
    source.add(source.start(body) + 1, `__step_begin();${announced}__step_call __step_this_call(${id});${object}`);
    this.#block(body);
    this.#function = outer;
  }

  /**
   * Only a lambda that is given to a variable is followed, and not one that a sort compares by.
   * @param {Node} holder A declaration or an assignment.
   */
  #namedLambda(holder, name = holder.name ?? "") {
    let value = holder.inner?.at(-1);
    while (value && value.kind !== "LambdaExpr" && value.inner?.length === 1) value = value.inner[0];
    if (value?.kind !== "LambdaExpr") return;
    const member = value.inner?.[0].inner?.find((part) => part.name === "operator()");
    const method = member?.kind === "FunctionTemplateDecl" ? member.inner?.find((part) => part.kind === "CXXMethodDecl") : member;
    if (method) this.#define({ ...method, range: value.range }, name, true);
  }

  /**
   * @param {Node} node
   * @returns {string} an expression that tells where the variable is
   */
  #declare({ id, name = "", type }, place = this.#function.inScope++, value = name) {
    const variable = this.sites.variables.push({ name: name.replace(RENAMED, ""), place }) - 1;
    this.#variables.set(id, variable);
    const lengths = /** @type {string[]} */ (/^[^(]*$/.test(type?.qualType.split("[")[0] ?? "(") ? (type.qualType.match(/\[(?:[^[\]]|\[[^\]]*\])*\]/g) ?? []) : []);
    if (lengths.every((length) => /^\[\d*\]$/.test(length))) return `__step_variable(${variable}, ${value})`;
    // No template takes an array whose length is a variable.
    const cell = `__step_type<__remove_cvref(decltype(${name}${"[0]".repeat(lengths.length)}))>()`;
    return `__step_slot(${variable}, ${name}, ${lengths.reduceRight((inner, _, depth) => `__step_array_type(sizeof ${name}${"[0]".repeat(depth)}, ${inner})`, cell)})`;
  }

  /**
   * @param {Node | undefined} node A declaration, an expression or nothing.
   * @returns {string[]} the expressions that tell of its variables
   */
  #introduce(node) {
    if (node?.kind !== "DeclStmt") return (node?.kind && this.#expression(node), []);
    return (node.inner ?? []).flatMap((declared) => {
      const { kind, inner = [], name = "" } = declared;
      if (kind === "CXXRecordDecl") this.#record(declared, "");
      if (kind !== "VarDecl" && kind !== "DecompositionDecl") return [];
      this.#namedLambda(declared);
      if (!declared.constexpr) for (const part of inner) if (part.kind !== "BindingDecl") this.#expression(part);
      const named = kind === "VarDecl" ? [declared] : inner.filter((part) => part.kind === "BindingDecl").map(({ id, name }) => ({ id, name }));
      return name.startsWith("__") ? [] : named.map((variable) => this.#declare(variable));
    });
  }

  /** @param {Node} node */
  #line(node) {
    return `__step_line(${this.source.line(node)}, ${this.#function.inScope})`;
  }

  /**
   * @param {Node} node
   * @param {boolean} [settles] Even if no variable ends here.
   */
  #block(node, settles = true) {
    const { inScope } = this.#function;
    for (const statement of node.inner ?? []) this.#statement(statement);
    if (settles || this.#function.inScope > inScope) this.source.add(this.source.end(node) - 1, "__step_settle();");
    this.#function.inScope = inScope;
  }

  /**
   * A branch or a loop's body, which may have no braces yet.
   * @param {Node} node
   * @param {string[]} opening
   * @param {boolean} isLoop
   */
  #body(node, opening, isLoop) {
    const { source } = this;
    const { inScope } = this.#function;
    source.add(source.start(node), `{${opening.map((probe) => `${probe};`).join("")}`);
    this.#statement(node);
    source.add(source.endOfStatement(node), isLoop ? "__step_settle();}" : "}");
    this.#function.inScope = inScope;
  }

  /** @param {Node} node */
  #statement(node) {
    const { source } = this;
    const { kind = "", inner = [] } = node;
    if (kind === "CompoundStmt") return this.#block(node, false);
    if (kind === "NullStmt") return;
    if (/^(Case|Default|Label)Stmt$/.test(kind)) return void this.#statement(inner[inner.length - 1]);
    if (kind === "CXXTryStmt") return this.#block(inner[0]);
    source.add(source.start(node), `${this.#line(node)};`);
    if (kind === "ReturnStmt") return this.#return(node);
    if (/^(Break|Continue|Goto)Stmt$/.test(kind)) return source.add(source.start(node), "__step_settle();");
    if (kind === "DeclStmt") return source.add(source.end(node), this.#introduce(node).map((probe) => `${probe};`).join(""));
    const { inScope } = this.#function;
    if (kind === "IfStmt" || kind === "SwitchStmt") this.#choice(node);
    else if (/^(For|CXXForRange|While|Do)Stmt$/.test(kind)) this.#loop(node);
    else this.#expression(node);
    this.#function.inScope = inScope;
  }

  /** @param {Node} node */
  #choice({ kind, inner = [], hasElse, isConstexpr }) {
    const branches = inner.slice(hasElse ? -2 : -1);
    const declared = isConstexpr ? [] : inner.slice(0, -branches.length).flatMap((part) => this.#introduce(part));
    if (kind === "SwitchStmt") return void (branches[0].kind === "CompoundStmt" && this.#block(branches[0], false));
    for (const branch of branches) this.#body(branch, declared, false);
  }

  /** @param {Node} node */
  #loop(node) {
    const { kind, inner = [] } = node;
    /** @type {(part: Node, probes: string[]) => void} */
    const before = (part, probes) => {
      this.source.add(this.source.start(part), probes.map((probe) => `${probe}, `).join(""));
      this.#expression(part);
    };
    if (kind === "DoStmt") {
      this.#body(inner[0], [], true);
      return before(inner[1], [this.#line(inner[1])]);
    }
    const body = inner[inner.length - 1];
    if (kind === "CXXForRangeStmt") {
      const declared = [inner[0], inner[1], inner[6]].flatMap((part) => this.#introduce(part));
      return this.#body(body, [this.#line(node), ...declared], true);
    }
    const [start, variable, condition, next] = kind === "ForStmt" ? inner : [{}, node.hasVar ? inner[0] : {}, inner[inner.length - 2], {}];
    const declared = [start, variable].flatMap((part) => this.#introduce(part));
    const opening = [this.#line(node), ...declared];
    const isProbed = condition.kind && !variable.kind;
    if (isProbed) before(condition, opening);
    if (next.kind) before(next, [opening[0]]);
    this.#body(body, isProbed ? [] : opening, true);
  }

  /** @param {Node} node */
  #return(node) {
    const { source } = this;
    const [value] = node.inner ?? [];
    const { returns } = this.#function;
    // A call in a template may turn out to give nothing.
    const mayBeVoid = /^void|^auto/.test(returns) && (!value || /void|dependent/.test(value.type?.qualType)) && !/Operator$/.test(value?.kind ?? "");
    const isShown = value && !mayBeVoid && !/[&*]|_ptr|function|decltype/.test(returns) && !source.isBraced(value);
    source.add(source.start(node), "{__step_returning __step_now;");
    if (isShown) source.add(source.start(value), ` __step_result${/^(bool|int|long long|double) ?$/.test(returns) ? `<${returns}>` : ""}((`);
    if (value) this.#expression(value);
    if (isShown) source.add(source.end(value), "))");
    source.add(source.endOfStatement(node), "}");
  }

  /**
   * @param {Node} node
   * @param {Access} access
   * @returns {void}
   */
  #expression(node, access = "read") {
    const { source } = this;
    const { kind = "", inner = [] } = node;
    if (kind === "LambdaExpr" || UNEVALUATED.test(kind)) return;
    if (bare(node) !== node) return void this.#expression(bare(node), access);
    const { sign, operands } = operationOf(node);
    if (sign === "[]") return this.#subscript(operands[0], operands[1], access);
    if (kind === "CXXNewExpr" && node.isArray && inner[0] && source.start(inner[0]) > source.start(node)) {
      source.add(source.start(node), " __step_made(");
      source.add(source.start(inner[0]), "__step_count(");
      source.add(source.end(inner[0]), ")");
      return source.add(source.end(node), ")");
    }
    if (sign === "=") this.#namedLambda(node, bare(operands[0]).referencedDecl?.name ?? "lambda");
    for (const [i, operand] of operands.entries()) this.#expression(operand, accessOf(node, sign, i));
  }

  /**
   * @param {Node} base
   * @param {Node} index
   * @param {Access} access
   */
  #subscript(base, index, access) {
    const { source } = this;
    if (this.#subscripts.has(source.start(index))) return;
    this.#expression(base);
    const origin = source.isBraced(index) ? undefined : this.#originOf(base);
    if (!origin) return this.#expression(index);
    const id = this.sites.subscripts.push({ ...origin, access }) - 1;
    this.#subscripts.set(source.start(index), id);
    source.add(source.start(index), `__step_at(${id}, (`);
    this.#expression(index);
    source.add(source.end(index), "))");
  }

  /**
   * @param {Node} wrapped
   * @returns {Omit<Subscript, "access"> | undefined}
   */
  #originOf(wrapped) {
    const node = bare(wrapped);
    const { sign, operands } = operationOf(node);
    if (sign === "*" && operands.length === 1) return this.#originOf(operands[0]);
    if (node.kind === "MemberExpr") {
      const owner = this.#originOf(operands[0]);
      return owner && { ...owner, fields: [...owner.fields, String(node.name).replace(RENAMED, "")] };
    }
    const subscript = sign === "[]" ? this.#subscripts.get(this.source.start(operands[1])) : undefined;
    const variable = this.#variables.get(node.kind === "CXXThisExpr" ? "this" : node.referencedDecl?.id);
    return subscript === undefined && variable === undefined ? undefined : { variable, subscript, fields: [] };
  }
}

/**
 * @param {Node} node
 * @param {string | undefined} sign
 * @param {number} place Of the operand.
 * @returns {Access}
 */
function accessOf({ kind, inner = [] }, sign = "", place) {
  if (sign === ">>" && kind === "CXXOperatorCallExpr") return place === 1 ? "write" : "read";
  if (place > 0) return "read";
  // An address is mostly taken for scanf.
  if (sign === "=" || (sign === "&" && inner.length === 1)) return "write";
  return /^(\+\+|--|([-+*/%&|^]|<<|>>)=)$/.test(sign) ? "update" : "read";
}
