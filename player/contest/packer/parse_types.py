"""The middle layer of the parser: specifiers, structs, enums and declarators."""

from dataclasses import dataclass, field
from typing import Callable

from . import fold, tokens, typed
from .parse_expressions import ExpressionParser, Scope
from .preprocess import TYPE_WORDS, Declaration, System
from .syntax import (CHOICE, INT, UNKNOWN, VOID, Array, Basic, Function, Node, Pointer, Record,
                     Symbol, Type, number)

STORAGE = {"typedef": "typedef", "static": "static", "extern": "extern", "inline": "inline",
           "__inline": "inline", "__inline__": "inline", "volatile": "volatile"}
DROPPED = frozenset("const restrict __restrict __restrict__ register auto _Noreturn __extension__ "
                    "_Thread_local __thread".split())
TYPEOF = frozenset(["typeof", "__typeof__"])
TYPE_STARTS = (TYPE_WORDS | STORAGE.keys() | DROPPED | TYPEOF
               | {"struct", "union", "enum", "__attribute__", "_Alignas"}) - {"__extension__"}
# Attributes that only feed warnings, or that the compiler works out in a single file.
DROPPED_ATTRIBUTES = frozenset(
    "format unused nonnull returns_nonnull warn_unused_result fallthrough malloc pure const "
    "noreturn visibility deprecated sentinel cold hot alloc_size no_sanitize".split())
SYNONYMS = {"int32_t": "int", "uint32_t": "unsigned", "signed": "int", "": "int"}

Derivation = Callable[[Type], Type]


@dataclass
class Specifiers:
    type: Type = UNKNOWN
    words: set[str] = field(default_factory=set)
    attributes: list[Node] = field(default_factory=list)


@dataclass
class Program:
    """What the translation units share."""

    system: System
    externals: Scope = field(default_factory=dict)
    header_tags: Scope = field(default_factory=dict)
    records_defined: int = 0


class TypeParser(ExpressionParser):
    def __init__(self, declaration: Declaration, scope: Scope, program: Program, unit: str) -> None:
        super().__init__(declaration, scope, program.system)
        self.program = program
        self.unit = unit

    def starts_type(self, token: str) -> bool:
        if token in TYPE_STARTS:
            return True
        symbol = self.look_up(token)
        return symbol.kind == "type" if symbol else token in self.system.types

    def type_name(self) -> Type:
        return self.declarator(self.specifiers()).type

    def specifiers(self) -> Specifiers:
        found = Specifiers()
        basic: list[str] = []
        while True:
            found.attributes += self.attributes()
            token = self.peek()
            if token in TYPE_WORDS:
                basic.append(self.take())
            elif token in STORAGE:
                found.words.add(STORAGE[self.take()])
            elif token in DROPPED:
                self.take()
            elif not basic and found.type is UNKNOWN and self.starts_type(token):
                found.type = self.named_type()
            else:
                break
        if basic:
            found.type = basic_type(basic)
        if found.type is UNKNOWN:
            raise self.unsupported(f"the unknown type '{token}'")
        return found

    def named_type(self) -> Type:
        token = self.take()
        if token in ("struct", "union"):
            return self.record(token)
        if token == "enum":
            return self.enumeration()
        if token in TYPEOF:
            return self.enclosed().type
        symbol = self.look_up(token)
        return symbol.type if symbol else Basic(SYNONYMS.get(token, token))

    def attributes(self) -> list[Node]:
        found = []
        while self.peek() in ("__attribute__", "_Alignas"):
            if self.take() == "_Alignas":
                size = self.enclosed()
                size = Node("sizeof", [size], "__alignof__") if size.kind == "type" else size
                found.append(Node("attribute", [fold.tree(size)], "aligned"))
                continue
            self.expect("(")
            self.expect("(")
            while not self.accept(")"):
                name = self.take().strip("_")
                arguments = self.arguments() if self.peek() == "(" else []
                if name not in DROPPED_ATTRIBUTES:
                    found.append(Node("attribute", list(map(fold.tree, arguments)), name))
                self.accept(",")
            self.expect(")")
        return found

    def record(self, keyword: str) -> Type:
        attributes = self.attributes()
        tag = "" if self.peek() == "{" else self.take()
        key = f"{keyword} {tag}"
        defines = self.peek() == "{"
        symbol = self.look_up(key) if tag else None
        if symbol is None and not defines and tag in self.system.tags:
            return Basic(key)
        if symbol is None or (defines and len(self.scopes) > 2 and key not in self.scopes[-1]):
            symbol = Symbol(tag, "type")
            symbol.type = Record(keyword, symbol, fixed=keyword == "union")
            if tag and self.declaration.path != self.unit and len(self.scopes) == 2:
                symbol = self.program.header_tags.setdefault(key, symbol)
            self.scopes[-1][key] = symbol
        record = symbol.type
        assert isinstance(record, Record)
        if defines:
            self.define(record, self.fields(), attributes + self.attributes())
        return record

    def define(self, record: Record, fields: list[Symbol], attributes: list[Node]) -> None:
        if record.serial:
            if [member.name for member in fields] != [member.name for member in record.fields]:
                raise self.unsupported(f"a second definition of struct {record.symbol.name}")
            return
        self.program.records_defined += 1
        record.serial = self.program.records_defined
        record.fields, record.attributes = fields, attributes
        record.fixed |= any(member.width or not member.name for member in fields)

    def fields(self) -> list[Symbol]:
        self.expect("{")
        found = []
        while not self.accept("}"):
            if self.skip_static_assertion():
                continue
            specifiers = self.specifiers()
            while True:
                member = self.declarator(specifiers)
                member.kind = "field"
                if self.accept(":"):
                    member.width = fold.tree(self.expression(CHOICE))
                found.append(member)
                if not self.accept(","):
                    break
            self.expect(";")
        return found

    def skip_static_assertion(self) -> bool:
        if not self.accept("_Static_assert"):
            return False
        self.arguments()
        self.expect(";")
        return True

    def enumeration(self) -> Type:
        if self.peek() != "{":
            self.take()
        value = number(0)
        if self.accept("{"):
            while not self.accept("}"):
                name = self.take()
                if self.accept("="):
                    value = fold.tree(typed.cast(INT, self.expression(CHOICE)))
                self.scopes[-1][name] = Symbol(name, "constant", INT, value)
                value = fold.tree(typed.binary("+", value.copy(), number(1)))
                self.accept(",")
        # An enum without negative values is unsigned, which only a bit-field can tell.
        return Basic("unsigned") if ":" in (self.peek(), self.peek(1)) else INT

    def declarator(self, specifiers: Specifiers) -> Symbol:
        """A local symbol, which has no name if the declarator has none."""
        symbol = Symbol("", "local", words=set(specifiers.words))
        symbol.attributes += specifiers.attributes
        symbol.type = specifiers.type
        for derive in self.derivations(symbol):
            symbol.type = derive(symbol.type)
        symbol.attributes += self.attributes()
        if symbol.type != specifiers.type:
            symbol.words.discard("volatile")
        return symbol

    def derivations(self, symbol: Symbol) -> list[Derivation]:
        """The steps from the base type to the declared one, in order."""
        pointers: list[Derivation] = []
        while self.peek() in DROPPED or self.peek() in ("*", "volatile", "__attribute__"):
            if self.peek() == "__attribute__":
                symbol.attributes += self.attributes()
            elif self.take() == "*":
                pointers.append(Pointer)
        inner: list[Derivation] = []
        if self.peek() == "(" and self.peek(1) != ")" and not self.starts_type(self.peek(1)):
            self.take()
            inner = self.derivations(symbol)
            self.expect(")")
        elif tokens.is_name(self.peek()):
            symbol.name = self.take()
        suffixes: list[Derivation] = []
        while self.peek() in ("[", "("):
            suffixes.append(self.array() if self.take() == "[" else self.function(symbol, inner))
        return pointers + suffixes[::-1] + inner

    def array(self) -> Derivation:
        while self.peek() in DROPPED or self.peek() == "static":
            self.take()
        length = None if self.peek() == "]" else fold.tree(self.expression())
        self.expect("]")
        return lambda element: Array(element, length)

    def function(self, symbol: Symbol, inner: list[Derivation]) -> Derivation:
        parameters = []
        variadic = False
        self.scopes.append({})
        while not self.accept(")"):
            if self.accept("..."):
                variadic = True
            elif (parameter := self.declarator(self.specifiers())).type != VOID:
                parameter.type = typed.decayed(parameter.type)
                parameters.append(parameter)
                self.scopes[-1][parameter.name] = parameter
            self.accept(",")
        tags = {key: tag for key, tag in self.scopes.pop().items() if tag.kind == "type"}
        self.scopes[-1].update(tags)
        if not inner:
            symbol.parameters = parameters
        listed = tuple(parameter.type for parameter in parameters)
        return lambda result: Function(result, listed, variadic)


def basic_type(words: list[str]) -> Basic:
    """One spelling for each type."""
    kept = [word for word in words if word != "int" and (word != "signed" or "char" in words)]
    name = " ".join(sorted(kept, key=lambda word: ("signed" not in word, word == "double")))
    return Basic(SYNONYMS.get(name, name))
