"""The lowest layer of the parser: the cursor, the scopes, expressions and initialisers."""

from abc import ABC, abstractmethod
from typing import Optional

from . import literals, tokens, typed
from .preprocess import Declaration, System
from .syntax import (ASSIGNMENT, CHAR, CHOICE, COMMA, PRECEDENCE, SIZE, UNKNOWN, Array, Node,
                     Pointer, Record, Symbol, Type)
from .tokens import Refusal

Scope = dict[str, Symbol]
PREFIX_OPERATORS = frozenset("* & + - ! ~ ++ --".split())


class ExpressionParser(ABC):
    def __init__(self, declaration: Declaration, scope: Scope, system: System) -> None:
        self.declaration = declaration
        self.tokens = [*declaration.tokens, "<end>", "<end>"]
        self.at = 0
        # The file's scope, then what this declaration adds to it, then those of blocks.
        self.scopes: list[Scope] = [scope, {}]
        self.system = system

    @abstractmethod
    def starts_type(self, token: str) -> bool: ...

    @abstractmethod
    def type_name(self) -> Type: ...

    @abstractmethod
    def statement(self) -> Node: ...

    def peek(self, ahead: int = 0) -> str:
        return self.tokens[self.at + ahead]

    def take(self) -> str:
        self.at += 1
        return self.tokens[self.at - 1]

    def accept(self, token: str) -> bool:
        found = self.tokens[self.at] == token
        self.at += found
        return found

    def expect(self, token: str) -> None:
        if not self.accept(token):
            raise self.unsupported(f"'{self.peek()}' in place of '{token}'")

    def unsupported(self, what: str) -> Refusal:
        near = tokens.join(self.tokens[max(self.at - 6, 0):self.at + 3])
        return Refusal(f"{self.declaration.path}:{self.declaration.line}: "
                       f"cannot pack {what}, near '{near}'")

    def look_up(self, name: str) -> Optional[Symbol]:
        for scope in reversed(self.scopes):
            if name in scope:
                return scope[name]
        return None

    def expression(self, lowest: int = COMMA) -> Node:
        left = self.unary()
        while (level := PRECEDENCE.get(self.peek(), -1)) >= lowest:
            operator = self.take()
            if level == ASSIGNMENT:
                left = Node("assign", [left, self.expression(level)], operator, left.type)
            elif level == CHOICE:
                yes = self.expression()
                self.expect(":")
                left = typed.choice(left, yes, self.expression(level))
            else:
                left = typed.binary(operator, left, self.expression(level + 1))
        return left

    def enclosed(self, opener: str = "(", closer: str = ")") -> Node:
        self.expect(opener)
        inner = self.type_or_expression(COMMA)
        self.expect(closer)
        return inner

    def type_or_expression(self, lowest: int) -> Node:
        if self.starts_type(self.peek()):
            return Node("type", type=self.type_name())
        return self.expression(lowest)

    def unary(self) -> Node:
        self.accept("__extension__")
        token = self.peek()
        if token in PREFIX_OPERATORS:
            return typed.prefix(self.take(), self.unary())
        if token in ("sizeof", "_Alignof", "__alignof__"):
            self.take()
            of_type = self.peek() == "(" and self.starts_type(self.peek(1))
            return Node("sizeof", [self.enclosed() if of_type else self.unary()], token, SIZE)
        if token == "(" and self.starts_type(self.peek(1)):
            to = self.enclosed().type
            if self.peek() != "{":
                return typed.cast(to, self.unary())
            return self.postfix(Node("compound", [self.initialiser(to)], type=to))
        return self.postfix(self.primary())

    def postfix(self, node: Node) -> Node:
        while True:
            token = self.peek()
            if token == "[":
                node = typed.index(node, self.enclosed("[", "]"))
            elif token == "(":
                node = typed.call(node, self.arguments())
            elif token in (".", "->"):
                node = typed.member(self.take(), node, self.take())
            elif token in ("++", "--"):
                node = Node("postfix", [node], self.take(), node.type)
            else:
                return node

    def arguments(self) -> list[Node]:
        self.expect("(")
        found = []
        while not self.accept(")"):
            found.append(self.type_or_expression(ASSIGNMENT))
            self.accept(",")
        return found

    def primary(self) -> Node:
        token = self.peek()
        if token == "(":
            return self.grouped() if self.peek(1) == "{" else self.enclosed()
        if token[-1] == '"':
            return self.string()
        if tokens.is_number(token) or token[-1] == "'":
            return literals.read(self.take())
        if not tokens.is_name(token) or token in ("_Generic", "asm", "__asm__"):
            raise self.unsupported(f"'{token}'")
        self.take()
        symbol = self.look_up(token) or self.system.functions.get(token) or Symbol(token, "system")
        if symbol.kind == "constant" and symbol.value:
            return symbol.value.copy()
        return self.offset_of(symbol) if token.endswith("offsetof") else typed.name(symbol)

    def offset_of(self, macro: Symbol) -> Node:
        self.expect("(")
        owner = self.type_name()
        self.expect(",")
        path = self.postfix(typed.name(typed.field_of(owner, self.take())))
        self.expect(")")
        return Node("call", [typed.name(macro), Node("type", type=owner), path], type=SIZE)

    def grouped(self) -> Node:
        """GNU C's statement expression."""
        self.expect("(")
        body = self.statement()
        self.expect(")")
        last = body.kids[-1]
        if last.kind != "evaluate":
            return Node("grouped", [body])
        body.kids[-1] = Node("yield", last.kids)
        return Node("grouped", [body], type=last.kids[0].type)

    def string(self) -> Node:
        """Joins neighbouring literals, and the macros such as PRIu64 between them."""
        pieces = [self.take()]
        while self.peek()[-1] == '"' or self.peek().startswith(("PRI", "SCN")):
            piece = self.take()
            # A literal that ends in a numeric escape would swallow the next one's digits.
            ends_plainly = "\\" not in pieces[-1][-5:] or pieces[-1].endswith('\\n"')
            if piece[0] == pieces[-1][-1] == '"' and ends_plainly:
                pieces[-1] = pieces[-1][:-1] + piece[1:]
            else:
                pieces.append(piece)
        return Node("text", text=tokens.join(pieces), type=Pointer(CHAR))

    def initialiser(self, of: Type) -> Node:
        if not self.accept("{"):
            return self.expression(ASSIGNMENT)
        braces = Node("braces", type=of)
        if self.peek() == "0" and self.peek(1) == "}" and isinstance(of, (Record, Array)):
            self.take()
            if isinstance(of, Array) and of.length is None:
                braces.kids.append(self.zero_of(of.target))
        while not self.accept("}"):
            self.entry(braces)
            self.accept(",")
        return braces

    @staticmethod
    def zero_of(of: Type) -> Node:
        return Node("braces", type=of) if isinstance(of, (Record, Array)) else literals.read("0")

    def entry(self, braces: Node) -> None:
        """Adds one entry. Each entry of a struct gets its field, named or not."""
        owner = braces.type
        if self.peek() == "[":
            position = self.enclosed("[", "]")
            self.expect("=")
            braces.kids.append(Node("at", [position, self.whole_value(typed.target_of(owner))]))
        elif self.accept("."):
            self.field_entry(braces, typed.field_of(owner, self.take()))
        elif isinstance(owner, Record):
            previous = braces.kids[-1].named if braces.kids else None
            fields = [each for each in owner.fields if each.name or not each.width]
            if previous and previous not in fields[:-1]:
                raise self.unsupported("an initialiser without its field's name")
            member = fields[fields.index(previous) + 1 if previous else 0]
            braces.kids.append(Node("field", [self.whole_value(member.type)], symbol=member))
        else:
            element = owner.target if isinstance(owner, Array) else UNKNOWN
            braces.kids.append(self.whole_value(element))

    def field_entry(self, braces: Node, member: Symbol) -> None:
        if self.accept("="):
            braces.kids.append(Node("field", [self.whole_value(member.type)], symbol=member))
            return
        # `.outer.inner = x` becomes `.outer = {.inner = x}`.
        entry = next((kid for kid in braces.kids if kid.symbol is member), None)
        if entry is None:
            entry = Node("field", [Node("braces", type=member.type)], symbol=member)
            braces.kids.append(entry)
        if entry.kids[0].kind != "braces":
            raise self.unsupported("an initialiser that overrides another")
        self.entry(entry.kids[0])

    def whole_value(self, of: Type) -> Node:
        value = self.initialiser(of)
        if isinstance(of, (Record, Array)) and value.kind not in ("braces", "text"):
            if value.type != of:
                raise self.unsupported("an initialiser without its inner braces")
        return value
