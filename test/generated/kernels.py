"""Writes random SYCL kernels whose results do not depend on the order in which work-items run.

In a kernel `r.a` and `r.b` differ from item to item, and `u` only from work-group to work-group. Inputs/values.h has
the rest of what they use.
"""

from __future__ import annotations

import random
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum

from operations import EXACT_OF_INTEGERS, EXACT_OF_REALS, INTEGERS, types_for

REALS = ["half", "float", "float", "double"]
WIDTHS = [1, 1, 1, 2, 3, 4, 4, 8, 16]

# For each argument the lowest value and the span, chosen so that the function is well-conditioned.
WIDE, UNIT, POSITIVE = (-4, 8), (-0.5, 1), (0.5, 4)
Table = dict[tuple[tuple[float, float], ...], str]
INEXACT: Table = {
    (WIDE,): "sin cos sinpi cospi atan atanpi asinh sinh cosh tanh exp exp2 expm1 erf erfc cbrt degrees radians",
    (UNIT,): "asin acos asinpi acospi atanh tan exp10",
    ((-0.25, 0.5),): "tanpi",
    (POSITIVE,): "log log2 log10 log1p sqrt rsqrt lgamma tgamma",
    ((1.5, 4),): "acosh",
    (POSITIVE, (-2, 4)): "pow powr hypot",
    (WIDE, POSITIVE): "atan2 atan2pi",
    (WIDE, WIDE, (0, 1)): "mix mad",
    ((-2, 1), (1, 1), WIDE): "smoothstep",
}
EXACT: Table = {
    (WIDE,): "floor ceil trunc rint round fabs sign isnan isfinite isnormal",
    (POSITIVE,): "ilogb logb",
    (WIDE, WIDE): "fmin fmax fdim maxmag minmag step isless isequal isgreaterequal",
    (WIDE, POSITIVE): "fmod remainder",
    (POSITIVE, POSITIVE): "nextafter copysign",
    (WIDE, WIDE, WIDE): "fma",
}
OF_INTEGERS = {1: "clz ctz popcount", 2: "add_sat sub_sat hadd rhadd mul_hi rotate min max", 3: "mad_sat bitselect"}
ATOMIC_OPERATORS = ["add", "min", "max", "and", "or", "xor"]


class Together(IntEnum):
    """Which items are sure to reach a statement as one."""

    NONE = 0
    SUB_GROUP = 1
    WORK_GROUP = 2


@dataclass(eq=False)
class Statement:
    """One line, or a block that still makes sense with any of its statements left out."""

    head: str
    body: list[Statement] = field(default_factory=list)
    tail: str = ""

    def descendants(self) -> list[Statement]:
        return [found for statement in self.body for found in (statement, *statement.descendants())]

    def text(self, left_out: set[Statement], indent: str = "") -> str:
        body = "".join(inner.text(left_out, indent + "  ") for inner in self.body if inner not in left_out)
        head, tail = ("".join(f"{indent}{line}\n" for line in lines.splitlines()) for lines in (self.head, self.tail))
        return head + body + tail


class Writer:
    def __init__(self, seed: str, gpu: str) -> None:
        self.random = random.Random(seed)
        self.choose = self.random.choice
        self.has_images = gpu != "gfx942"
        # sm_50 has no halves, and its atomics have neither 64 bits nor the system's scope.
        is_oldest = gpu == "sm_50"
        self.real_types = REALS[1:] if is_oldest else REALS
        self.atomic_types = ["int32_t", "uint32_t", "float"] + ([] if is_oldest else ["int64_t", "uint64_t", "double"])
        self.scopes = ["device"] if is_oldest else ["device", "system"]
        self.dimensions = self.choose([1, 2, 3, 3])

    # Expressions

    def id(self, together: Together) -> str:
        axis = self.random.randrange(self.dimensions)
        queries = [f"it.get_{name}({axis})" for name in ("group", "group_range", "local_range", "global_range")]
        if together <= Together.SUB_GROUP:
            queries += ["sg.get_group_linear_id()", "sg.get_local_linear_range()"]
        if together == Together.NONE:
            queries += [f"it.get_global_id({axis})"] * 8 + [f"it.get_local_id({axis})", "sg.get_local_linear_id()"]
        return f"uint32_t({self.choose(queries)})"

    def word(self, together: Together = Together.NONE, depth: int = 2) -> str:
        """A uint32_t on which those items agree."""
        kind = self.random.random()
        if depth and kind < 0.2:
            return f"({self.condition(together, depth - 1)} ? {self.id(together)} : {self.id(together)})"
        if depth and kind < 0.45:
            return f"({self.word(together, depth - 1)} {self.choose('+-*^')} {self.word(together, depth - 1)})"
        return self.id(together) if kind < 0.6 else "u" if together else self.choose(["r.a", "r.b"])

    def condition(self, together: Together, depth: int = 1) -> str:
        return f"{self.word(together, depth)} % {self.choose([2, 3, 5])} {self.choose(['==', '!='])} 0"

    def type(self, scalars: list[str], widths: list[int] = WIDTHS) -> str:
        scalar, width = self.choose(scalars), self.choose(widths)
        return scalar if width == 1 else f"vec<{scalar}, {width}>"

    def reals(self, type: str, domain: tuple[float, float] = WIDE) -> str:
        return f"reals<{type}>({self.word()}, {domain[0]}, {domain[1]})"

    def operand(self, type: str) -> str:
        """For a real type, small enough that any sum over a work-group is exact."""
        is_integer = "int" in type
        return f"integers<{type}>({self.word()})" if is_integer else f"{type}(int({self.word()} % 7) - 3)"

    def call(self, table: Table, widths: list[int] = WIDTHS) -> Callable[[], str]:
        domains, name = self.choose([(key, name) for key, names in table.items() for name in names.split()])
        type = self.type(self.real_types, widths)
        return lambda: f"sycl::{name}({', '.join(self.reals(type, domain) for domain in domains)})"

    # Statements

    def keep(self, exact: str) -> str:
        state = self.choose(["r.a", "r.b"])
        return f"{state} = mixed({state}, digest({exact}));"

    def ids(self, _: Together) -> str:
        return self.keep(self.word())

    def inexact_math(self, _: Together) -> str:
        # A function that is long and has several callers is the one that is not inlined.
        count, widths = self.choose([(1, WIDTHS), (1, WIDTHS), (3, [4, 8, 16, 16])])
        call = self.call(INEXACT, widths)
        return "\n".join(f"r.add({call()});" for _ in range(count))

    def exact_math(self, _: Together) -> str:
        return self.keep(self.call(EXACT)())

    def geometry(self, _: Together) -> str:
        type = self.type(self.real_types, [2, 3, 4])
        name, count = self.choose([("length", 1), ("normalize", 1), ("dot", 2), ("distance", 2)])
        return f"r.add(sycl::{name}({', '.join(self.reals(type, POSITIVE) for _ in range(count))}));"

    def two_results(self, _: Together) -> str:
        type, name = self.type(self.real_types), self.choose(["sincos", "modf", "fract"])
        pointer = "sycl::address_space_cast<Space::private_space, sycl::access::decorated::no>(&second)"
        return f"{{ {type} second; r.add(sycl::{name}({self.reals(type)}, {pointer})); r.add(second); }}"

    def integer_math(self, _: Together) -> str:
        count, name = self.choose([(count, name) for count, names in OF_INTEGERS.items() for name in names.split()])
        type = self.type(INTEGERS)
        return self.keep(f"sycl::{name}({', '.join(self.operand(type) for _ in range(count))})")

    def conversion(self, _: Together) -> str:
        source, result = self.choose(self.real_types + INTEGERS), self.choose(self.real_types + INTEGERS)
        # The host's conversions to half are not those of every rounding mode.
        is_bounded = source in REALS or result == "half"
        width = self.choose(WIDTHS)
        type = f"vec<{self.choose(self.real_types) if is_bounded else source}, {width}>"
        value = self.reals(type, (0 if result.startswith("u") else -8, 16)) if is_bounded else self.operand(type)
        # The host ignores the mode when it converts an integer.
        mode = self.choose(["automatic", "rte", "rtz", "rtp", "rtn"]) if is_bounded else "automatic"
        return self.keep(f"{value}.template convert<{result}, sycl::rounding_mode::{mode}>()")

    def atomic(self, cells: str, scopes: list[str], space: str) -> tuple[str, str]:
        """An update, and the word that it is of."""
        type = self.choose(self.atomic_types)
        operator = self.random.randrange(3 if type in REALS else 6)
        order, scope = self.choose(["relaxed", "relaxed", "acq_rel"]), self.choose(scopes)
        word, space = f"{cells}.{type}_[{operator}]", self.choose([space, "generic"])
        reference = f"sycl::atomic_ref<{type}, Order::{order}, Scope::{scope}, Space::{space}_space>({word})"
        return f"{reference}.fetch_{ATOMIC_OPERATORS[operator]}({self.operand(type)})", word

    def global_atomic(self, _: Together) -> str:
        if self.random.random() < 0.5:
            return self.atomic("m.global->shared", self.scopes, "global")[0] + ";"
        return self.keep(self.atomic("m.global->own[i]", [*self.scopes, "work_group"], "global")[0])

    def image(self, _: Together) -> str:
        x, y = self.word(), self.word()
        reads = [
            self.keep(f"fetch_image<sycl::float4>(m.source, sycl::int2({x} % imageSide, {y} % imageSide))"),
            self.keep(f"sample_image<sycl::float4>(m.texture, reals<sycl::float2>({x}, -3.875, 16))"),
        ]
        return self.choose([*reads, f"write_image(m.target, int(i), {x});"])

    def assertion(self, _: Together) -> str:
        return f"assert({self.word()} != {self.random.getrandbits(31)} || r.b != 1);"

    def collective(self, together: Together) -> str:
        group = self.choose(["sg", "g"][:together])
        type = self.choose(INTEGERS + self.real_types)
        operators = ["plus", "minimum", "maximum"]
        operators += [] if type in REALS else ["bit_and", "bit_or", "bit_xor", "multiplies"][: 3 + (type[0] == "u")]
        name = self.choose(["reduce", "reduce", "inclusive_scan", "exclusive_scan"])
        operator = self.choose(operators[:1] if name == "exclusive_scan" and type in REALS else operators)
        source = f"{self.word(Together(1 + (group == 'g')))} % {group}.get_local_linear_range()"
        return self.keep(
            self.choose(
                [
                    *[f"{name}_over_group({group}, {self.operand(type)}, sycl::{operator}<{type}>())"] * 3,
                    f"group_broadcast({group}, {self.operand(type)}, {source})",
                    f"{self.choose(['any', 'all'])}_of_group({group}, {self.word()} % 61 {self.choose('<>')} 1)",
                ]
            )
        )

    def shuffle(self, _: Together) -> str:
        type = self.type(INTEGERS + self.real_types, [1, 1, 1, 2, 4])
        value = self.operand(type) if "int" in type else self.reals(type)
        lane, size, by = "sg.get_local_linear_id()", "sg.get_local_linear_range()", self.choose([1, 2, 5, 16, 32])
        name, operand, is_defined = self.choose(
            [
                ("shift_group_left", f"{by % 32}", f"{lane} + {by % 32} < {size}"),
                ("shift_group_right", f"{by % 32}", f"{lane} >= {by % 32}"),
                ("permute_group_by_xor", f"{by % 32}", f"({lane} ^ {by % 32}) < {size}"),
                ("select_from_group", f"{self.word()} % {size}", "true"),
            ]
        )
        return f"if (const auto moved = {name}(sg, {value}, {operand}); {is_defined}) {self.keep('moved')}"

    def operation(self, _: Together) -> str:
        """What has crossed the lanes, as either operand of any operation."""
        type, lane = self.choose(INTEGERS + self.real_types), "sg.get_local_linear_id()"
        value, by = self.operand(type), self.choose([1, 2, 4, 8, 16])
        source, is_defined = self.choose(
            [
                (f"permute_group_by_xor(sg, {value}, {by})", f"({lane} ^ {by}) < sg.get_local_linear_range()"),
                (f"shift_group_right(sg, {value}, {by})", f"{lane} >= {by}"),
                (f"{self.choose(['in', 'ex'])}clusive_scan_over_group(sg, {value}, sycl::plus<T>())", "true"),
                (f"T(any_of_group(sg, {self.word()} % 61 < 1))", "true"),
            ]
        )
        operation = self.choose(EXACT_OF_REALS if type in REALS else EXACT_OF_INTEGERS)
        moved, other = self.random.sample("ab", 2)
        operands = f"const T {moved} = {source}, {other} = {self.operand(type)};"
        return f"{{ {types_for(type)} {operands} if ({is_defined}) {self.keep(f'T({operation})')} }}"

    def local_memory(self, _: Together) -> str:
        if self.random.random() < 0.5:
            before = f"m.local->words[g.get_local_linear_id()] = {self.word()};"
            word = f"m.local->words[{self.word()} % g.get_local_linear_range()]"
        else:
            update, word = self.atomic("m.local->cells", ["work_group"], "local")
            before = f"if (g.leader()) {word} = 3;\ngroup_barrier(g);\n{update};"
        return f"{before}\ngroup_barrier(g);\n{self.keep(word)}\ngroup_barrier(g);"

    def two_accessors(self, _: Together) -> str:
        """Stores and loads that a pointer, chosen at run time, may or may not alias."""
        own, words, other = "g.get_local_linear_id()", "m.local->words", "m.otherLocal"
        lines = [f"{words}[{own}] = {self.word()};", f"{other}[{own}] = {self.word()};"]
        lines += [f"({self.condition(Together.NONE)} ? {words} : {other})[{own}] += {self.word()};"]
        lines += [self.keep(f"{words}[{own}] - {other}[{own}]"), "group_barrier(g);"]
        lines += [self.keep(f"{self.choose([words, other])}[{self.word()} % g.get_local_linear_range()]")]
        return "\n".join([*lines, "group_barrier(g);"])

    def strided_loop(self, _: Together) -> str:
        axis = self.random.randrange(self.dimensions)
        start = f"int at = it.get_global_id({axis}), end = {self.word()} % 99"
        return f"for ({start}; at < end; at += it.get_global_range({axis})) {self.keep('m.table[at]')}"

    def counted_loop(self, _: Together) -> str:
        """One that is unrolled, whose index is linear or wraps."""
        type, start, step = self.choose(["int", "int", "uint32_t", "size_t"]), self.word(), self.word()
        bounds = f"const {type} first = {start} % 64, step = {step} % 4, count = {self.word()} % 23;"
        forms = ["k", "first + k", "first + k * step", "first + 40 - k", "4 * first + k", "uint8_t(240 + k * step)"]
        reads = " - ".join(f"m.table[{self.choose(forms)}]" for _ in range(self.choose([1, 2, 3])))
        loop = f"for ({type} k = {self.choose([0, 0, 3])}; k < count; k += {self.choose([1, 1, 2])})"
        return f"{{ {bounds} {loop} r.a = r.a * 31 + {reads}; }}"

    def neighbours(self, _: Together) -> str:
        """Loads that may be joined."""
        stride, first = self.choose([1, 2, 3, 4]), self.choose([0, 0, 1, 2])
        reads = " - ".join(f"{k + 1} * m.table[{stride} * at + {first + k}]" for k in range(self.choose([2, 4])))
        return f"{{ const size_t at = {self.word()} % 64; {self.keep(reads)} }}"

    def statement(self, together: Together, depth: int) -> Statement:
        if depth and self.random.random() < 0.35:
            return self.block(together, depth - 1)
        kinds: list[Callable[[Together], str]] = [*[self.ids] * 3, *[self.inexact_math] * 4]
        kinds += [self.global_atomic] * 2
        kinds += [self.exact_math, self.two_results, self.integer_math, self.conversion]
        kinds += [self.geometry, self.strided_loop, self.counted_loop, self.counted_loop, self.neighbours]
        kinds += [self.image] * 2 * self.has_images + [self.assertion] * (self.random.random() < 0.2)
        kinds += [*[self.collective] * 3, self.shuffle, *[self.operation] * 2] * (together >= Together.SUB_GROUP)
        kinds += [self.local_memory, self.two_accessors] * (together == Together.WORK_GROUP)
        return Statement(self.choose(kinds)(together))

    def statements(self, together: Together, depth: int, most: int = 3) -> list[Statement]:
        return [self.statement(together, depth) for _ in range(self.random.randint(most // 2, most))]

    def block(self, together: Together, depth: int) -> Statement:
        kind = self.choose(["if", "if-else", "loop", "call"])
        if kind == "call":
            return Statement("[&]() __attribute__((noinline)) {", self.statements(together, depth), "}();")
        together = min(together, self.choose(list(Together)))
        if kind == "loop":
            head = f"for (uint32_t n{depth} = {self.word(together)} % 4; n{depth} != 0; --n{depth}) {{"
            return Statement(head, self.statements(together, depth), "}")
        taken = Statement("if (taken) {", self.statements(together, depth), "}")
        others = [Statement("if (!taken) {", self.statements(together, depth), "}")] * (kind == "if-else")
        return Statement(f"if (const bool taken = {self.condition(together)}; true) {{", [taken, *others], "}")

    def kernel(self, name: str) -> Statement:
        sizes = {1: [[1], [31], [64], [100]], 2: [[2, 16], [11, 7], [3, 32]], 3: [[2, 2, 8], [5, 3, 7], [1, 4, 16]]}
        rest = 3 - self.dimensions
        size = self.choose(sizes[self.dimensions]) + [1] * rest
        groups = self.random.sample([2, 1, 2][: self.dimensions], self.dimensions) + [1] * rest
        has_offset = self.random.random() < 0.25
        offset = [self.random.randrange(1000) * has_offset for _ in range(self.dimensions)] + [0] * rest
        shape = ", ".join("{" + ", ".join(map(str, values)) + "}" for values in (groups, size, offset))
        head = f"""struct {name} {{
static constexpr Shape shape{{{self.dimensions}, {shape}}};
template <typename Item, typename Memory> static void run(Item it, Memory m) {{
  const auto g = it.get_group();
  const auto sg = it.get_sub_group();
  const uint32_t i = g.get_group_linear_id() * g.get_local_linear_range() + g.get_local_linear_id();
  const uint32_t u = mixed(m.seed, g.get_group_linear_id());
  Result r{{mixed(u, i), i}};"""
        return Statement(head, self.statements(Together.WORK_GROUP, 2, most=6), "  m.global->results[i] = r;\n}\n};")


def program(kernels: dict[str, Statement], left_out: set[Statement]) -> str:
    texts = "\n".join(kernel.text(left_out) for kernel in kernels.values())
    checks = "".join(f'  program.check<{name}>("{name}");\n' for name in kernels)
    main = f"int main() {{\n  Program program;\n{checks}  return program.failures != 0;\n}}\n"
    return f'#include "program.h"\n\n{texts}\n{main}'
