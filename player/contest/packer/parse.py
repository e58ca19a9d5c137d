"""The top layer of the parser: declarations, statements, and linking the units into a program."""

from typing import Optional

from .parse_expressions import Scope
from .parse_types import Program, TypeParser
from .preprocess import System, Unit
from .syntax import CHOICE, Alias, Array, Function, Node, Symbol, Type, block


class Parser(TypeParser):
    labels: Scope  # of the function being parsed
    result: Type

    def declaration_statement(self) -> Node:
        declared = block()
        if self.accept(";") or self.skip_static_assertion():
            return declared
        specifiers = self.specifiers()
        while not self.accept(";"):
            written = self.declarator(specifiers)
            if not written.name:
                raise self.unsupported("this declaration")
            symbol = self.bind(written)
            if self.peek() == "{":
                self.define_function(symbol, written)
                break
            value = self.initialiser(symbol.type) if self.accept("=") else None
            if symbol.kind == "local":
                declared.kids.append(Node("declare", [value] if value else [], symbol=symbol))
            elif symbol.kind == "global" and not isinstance(symbol.type, Function):
                if value or "extern" not in written.words:
                    symbol.source, symbol.value = self.unit, value or symbol.value
            self.accept(",")
        return declared

    def bind(self, written: Symbol) -> Symbol:
        """Enters a name into its scope. All declarations of one thing share one symbol."""
        symbol = written
        if "typedef" in written.words:
            written.kind = "type"
            if written.attributes:
                symbol = Symbol(written.name, "type", Alias(written))
        elif (len(self.scopes) == 2 or "extern" in written.words
              or isinstance(written.type, Function)):
            written.kind = "global"
            earlier = self.scopes[0].get(written.name)
            if "static" in written.words or (earlier and "static" in earlier.words):
                symbol = earlier or written
            else:
                symbol = self.program.externals.setdefault(written.name, written)
            if symbol is not written:
                self.merge(symbol, written)
        self.scopes[-1][written.name] = symbol
        return symbol

    @staticmethod
    def merge(symbol: Symbol, written: Symbol) -> None:
        symbol.words |= written.words
        symbol.attributes = written.attributes or symbol.attributes
        if isinstance(written.type, Array) and written.type.length:
            symbol.type = written.type

    def define_function(self, symbol: Symbol, written: Symbol) -> None:
        if symbol.source:
            raise self.unsupported(f"a second {symbol.name}, after the one in {symbol.source}")
        symbol.source = self.unit
        symbol.type, symbol.parameters = written.type, written.parameters
        symbol.parse_body = lambda: self.body(symbol)

    def body(self, function: Symbol) -> Node:
        assert isinstance(function.type, Function)
        self.labels, self.result = {}, function.type.result
        self.scopes.append({parameter.name: parameter for parameter in function.parameters})
        return self.statement()

    def label(self, name: str) -> Symbol:
        return self.labels.setdefault(name, Symbol(name, "label"))

    def statement(self) -> Node:
        token = self.peek()
        if self.accept("{"):
            self.scopes.append({})
            found = block()
            while not self.accept("}"):
                found.kids.append(self.statement())
            self.scopes.pop()
            return found
        if token in ("if", "for", "while", "do", "switch"):
            return self.control(self.take())
        if token in ("case", "default") or (self.peek(1) == ":" and token.isidentifier()):
            return block(self.landing(self.take()), self.statement())
        if token == "__attribute__" and "fallthrough" in self.peek(3):
            self.attributes()
        elif token == "_Static_assert" or self.starts_type(token):
            return self.declaration_statement()
        found = self.simple_statement()
        self.expect(";")
        return found

    def simple_statement(self) -> Node:
        if self.peek() in ("break", "continue"):
            return Node("jump", text=self.take())
        if self.accept("goto"):
            return Node("goto", symbol=self.label(self.take()))
        if self.accept("return"):
            return Node("return", [] if self.peek() == ";" else [self.expression()],
                        type=self.result)
        if self.peek() in (";", ")"):
            return block()
        return Node("evaluate", [self.expression()])

    def landing(self, word: str) -> Node:
        if word not in ("case", "default"):
            found = Node("label", symbol=self.label(word))
        else:
            found = Node("case", [self.expression(CHOICE)] if word == "case" else [])
            if self.accept("..."):
                found.kids.append(self.expression(CHOICE))
        self.expect(":")
        return found

    def control(self, keyword: str) -> Node:
        if keyword == "for":
            return self.for_loop()
        if keyword == "do":
            body = self.statement()
            self.expect("while")
            loop = Node("do", [body, self.enclosed()])
            self.expect(";")
            return loop
        condition, body = self.enclosed(), self.statement()
        if keyword == "while":
            return Node("for", [block(), condition, block(), body])
        if keyword == "switch":
            return Node("switch", [condition, body])
        return Node("if", [condition, body, self.statement() if self.accept("else") else block()])

    def for_loop(self) -> Node:
        self.expect("(")
        self.scopes.append({})
        start = self.statement()
        condition = block() if self.peek() == ";" else self.expression()
        self.expect(";")
        step = self.simple_statement()
        self.expect(")")
        loop = Node("for", [start, condition, step, self.statement()])
        self.scopes.pop()
        return loop


def link(units: list[Unit], system: System) -> Scope:
    """Parses every unit but for function bodies, and returns the external symbols."""
    program = Program(system)
    # A header's declaration is parsed once, unless its words mean something else in a unit.
    shared: dict[tuple[str, int, tuple[str, ...], tuple[Optional[Symbol], ...]], Scope] = {}
    for unit in units:
        scope: Scope = {}
        for declaration in unit.declarations:
            words = tuple(declaration.tokens)
            key = (declaration.path, declaration.line, words, tuple(map(scope.get, words)))
            added = shared.get(key)
            if added is None:
                parser = Parser(declaration, scope, program, unit.path)
                parser.declaration_statement()
                added = parser.scopes[1]
                if not is_variable_of_each_unit(words):
                    shared[key] = added
            scope.update(added)
    return program.externals


def is_variable_of_each_unit(words: tuple[str, ...]) -> bool:
    return "static" in words and "const" not in words and words[-1] == ";"
