"""What the instructions of gfx90a and gfx1100 do. One that is not here is an error."""

import json
import operator
import re
from collections.abc import Callable
from functools import cache

import numpy as np

from gcn import Operation
from gcn_arithmetic import PLAIN, TESTED
from gcn_machine import Wave, registers_in
from interpreting import WORD, Lanes

# Each gets the operation, and what the groups of its pattern have matched in the opcode.
Semantics = Callable[..., None]
PATTERNS: dict[str, Semantics] = {}
KINDS = {"u32": "u", "i32": "i", "f32": "f", "u64": "U", "i64": "U", "f64": "F"}


def instruction(pattern: str) -> Callable[[Semantics], Semantics]:
    return lambda semantics: PATTERNS.setdefault(pattern, semantics)


@cache
def decode(opcode: str) -> tuple[Semantics, tuple[str, ...]]:
    for pattern, semantics in PATTERNS.items():
        if match := re.fullmatch(pattern, opcode):
            return semantics, match.groups()
    raise ValueError(f"unknown instruction {opcode}")


def dpp_sources(lane: Lanes, modifiers: dict[str, str]) -> Lanes:
    """The lane that each reads, or -1."""
    control, text = next(iter(modifiers.items()))
    row, place, n = lane & ~15, lane & 15, json.loads(text or "0")
    sources: dict[str, Callable[[], Lanes]] = {
        "quad_perm": lambda: lane & ~3 | np.array(n)[lane & 3],
        "row_shr": lambda: np.where(place >= n, lane - n, -1),
        "row_shl": lambda: np.where(place + n < 16, lane + n, -1),
        "row_ror": lambda: row | place - n & 15,
        "row_share": lambda: row | n,
        "row_xmask": lambda: lane ^ n,
        "row_mirror": lambda: lane ^ 15,
        "row_half_mirror": lambda: lane ^ 7,
        "row_bcast": lambda: (lane & ~n) - 1,
        "wave_shr": lambda: lane - 1,
        "wave_shl": lambda: np.where(lane < 63, lane + 1, -1),
    }
    return sources[control]()


@instruction("|".join([*PLAIN, *TESTED]))
def compute(wave: Wave, it: Operation) -> None:
    kinds, function = (PLAIN if it.opcode in PLAIN else TESTED)[it.opcode]
    # An instruction that accumulates names its result only once.
    result, *sources = it.operands + it.operands[:1] * ("mac_" in it.opcode)
    values = [wave.read(source, kind) for source, kind in zip(sources, kinds[1:], strict=True)]
    if "row_mask" in it.modifiers:
        lanes = dpp_sources(wave.ids, it.modifiers)
        is_valid = (lanes >= 0) & wave.active[lanes]
        values[0] = np.where(is_valid, values[0][lanes], 0)
        rows, banks = (int(it.modifiers[name], 0) for name in ("row_mask", "bank_mask"))
        is_enabled = rows >> wave.ids // 16 & banks >> wave.ids // 4 % 4 & 1 == 1
        wave.active = wave.active & is_enabled & (is_valid | ("bound_ctrl" in it.modifiers))
    else:
        assert not it.modifiers, f"unknown modifiers in {it}"
    wave.write(result, function(*values), kinds[0])
    if it.opcode in TESTED:
        wave.write("scc", np.any([wave.written[name] for name in registers_in(result)], 0))


def half_of(operand: str, which: int) -> str:
    return registers_in(operand)[which] if "[" in operand else "0" if which else operand


@instruction("v_pk_mov_b32")
def move_pair(wave: Wave, it: Operation) -> None:
    result, *sources = it.operands
    for half, which in enumerate(json.loads(it.modifiers.get("op_sel", "[0,0]"))):
        wave.write(half_of(result, half), wave.read(half_of(sources[half], which)))


@instruction(r"v_pk_(add|mul|fma)_f32")
def compute_pair(wave: Wave, it: Operation, name: str) -> None:
    result, *sources = it.operands
    for half, (select, negate) in enumerate([("op_sel", "neg_lo"), ("op_sel_hi", "neg_hi")]):
        halves, signs = (
            json.loads(it.modifiers.get(select, str([half] * 3))),
            json.loads(it.modifiers.get(negate, "[0,0,0]")),
        )
        values = [wave.read(half_of(source, halves[n]), "f") * (-1) ** signs[n] for n, source in enumerate(sources)]
        wave.write(half_of(result, half), PLAIN[f"v_{name}_f32"][1](*values), "f")


@instruction(r"s_(add|sub)(c|b)?_([ui])32")
def add_scalars(wave: Wave, it: Operation, name: str, carries: str | None, kind: str) -> None:
    result, a, b = it.operands
    total = getattr(operator, name)(wave.read(a, kind), wave.read(b, kind) + wave.read("scc") * bool(carries))
    wave.write(result, total)
    wave.write("scc", total + 2**31 * (kind == "i") >> 32 != 0)


@instruction(r"s_(add|mul)k_i32")
def with_short_constant(wave: Wave, it: Operation, name: str) -> None:
    """Compilers do not read the overflow of these."""
    result, constant = it.operands
    wave.write(result, getattr(operator, name)(wave.read(result), wave.read(constant).astype(np.int16)))


@instruction(r"s_(min|max)_([ui])32")
def scalar_extreme(wave: Wave, it: Operation, name: str, kind: str) -> None:
    a, b = (wave.read(operand, kind) for operand in it.operands[1:])
    takes_first = a < b if name == "min" else a > b
    wave.write(it.operands[0], np.where(takes_first, a, b))
    wave.write("scc", takes_first)


@instruction(r"v_(add|sub)[cb]?(rev)?_co(?:_ci)?_u32")
def add_with_carry(wave: Wave, it: Operation, name: str, is_reversed: str | None) -> None:
    result, carry, a, b, *carry_in = it.operands
    a, b = (b, a) if is_reversed else (a, b)
    total = getattr(operator, name)(wave.read(a), wave.read(b) + sum(map(wave.read_mask, carry_in)))
    wave.write(result, total)
    wave.write_mask(carry, total >> 32 != 0)


@instruction(r"v_mad_([ui])64_[ui]32")
def multiply_add_wide(wave: Wave, it: Operation, kind: str) -> None:
    result, carry, a, b, c = it.operands
    total = wave.read(a, kind) * wave.read(b, kind) + wave.read(c, "U")
    wave.write(result, total)
    wave.write_mask(carry, total.view(np.uint64) < wave.read(c, "U").view(np.uint64))


@instruction(r"([sv])_cmp(x|k|)_(n(?=..+_)|)(lt|le|gt|ge|eq|ne|lg)_(\w+)")
def compare(wave: Wave, it: Operation, unit: str, form: str, negates: str, relation: str, type_name: str) -> None:
    a, b = (wave.read(operand, KINDS[type_name.replace("u16", "u32")]) for operand in it.operands[-2:])
    if type_name == "u16":
        a, b = a & 0xFFFF, b & 0xFFFF
    if type_name == "u64":
        a, b = a.view(np.uint64), b.view(np.uint64)
    b = b.astype(np.int16) if form == "k" and type_name == "i32" else b
    holds = ((a < b) | (a > b) if relation == "lg" else getattr(operator, relation)(a, b)) ^ bool(negates)
    if unit == "s":
        wave.write("scc", holds)
    else:
        wave.write_mask("exec" if form == "x" else it.operands[0], holds)


@instruction(r"v_cmp_u_f32")
def compare_unordered(wave: Wave, it: Operation) -> None:
    a, b = (wave.read(operand, KINDS["f32"]) for operand in it.operands[-2:])
    wave.write_mask(it.operands[0], np.isnan(a) | np.isnan(b))


@instruction(r"s_bitcmp([01])_b32")
def test_bit(wave: Wave, it: Operation, wanted: str) -> None:
    wave.write("scc", wave.read(it.operands[0]) >> wave.read(it.operands[1]) & 1 == int(wanted))


@instruction(r"s_cselect_b\d+")
def select_scalar(wave: Wave, it: Operation) -> None:
    wave.write(it.operands[0], wave.read(it.operands[1 if wave.read("scc")[0] else 2], "U"))


@instruction("v_cndmask_b32")
def select(wave: Wave, it: Operation) -> None:
    result, a, b, mask, *_ = *it.operands, "vcc"
    kind = "f" if re.search(r"\||-[sv]", a + b) else "u"
    wave.write(result, np.where(wave.read_mask(mask), wave.read(b, kind), wave.read(a, kind)), kind)


@instruction(r"s_(\w+)_saveexec_(b\d+)")
def save_exec(wave: Wave, it: Operation, name: str, size: str) -> None:
    before = wave.read("exec", "U")
    after = TESTED[f"s_{name}_{size}"][1](wave.read(it.operands[1], "U"), before) & (WORD if size == "b32" else -1)
    wave.write(it.operands[0], before)
    wave.write("exec", after)
    wave.write("scc", after != 0)


@instruction(r"v_read(?:first)?lane_b32")
def read_lane(wave: Wave, it: Operation) -> None:
    result, source, *lane = it.operands
    wave.write(result, wave.read(source)[wave.read(lane[0]) if lane else wave.zero + wave.active.argmax()])


@instruction("v_permlanex16_b32")
def cross_rows(wave: Wave, it: Operation) -> None:
    result, source, low, high = it.operands
    place = (wave.read(low) | wave.read(high) << 32) >> wave.ids % 16 * 4 & 15
    wave.write(result, wave.read(source)[wave.ids & ~15 ^ 16 | place])


@instruction("ds_bpermute_b32")
def permute(wave: Wave, it: Operation) -> None:
    result, address, source = it.operands
    lanes = (wave.read(address) + int(it.modifiers.get("offset", "0"))) // 4 % len(wave.ids)
    wave.write(result, (wave.read(source) * wave.active)[lanes])


@instruction(r"s_(?:branch|cbranch_(scc|vcc|exec)(0|z|1|nz))")
def branch(wave: Wave, it: Operation, register: str | None, condition: str | None) -> None:
    if not register or (wave.read(register, "U" if len(wave.ids) == 64 else "u")[0] == 0) == (condition in ("0", "z")):
        wave.counter += 4 * int(wave.read(it.operands[0]).astype(np.int16)[0])


@instruction(r"s_(get|set|swap)pc_b64")
def call(wave: Wave, it: Operation, action: str) -> None:
    if action != "set":
        wave.write(it.operands[0], wave.zero + wave.counter)
    if action != "get":
        wave.counter = int(wave.read(it.operands[-1], "U")[0])


@instruction(r"s_(?:nop|waitcnt\w*|delay_alu|clause|set_inst_prefetch_distance|sendmsg|barrier)|buffer_\w*inv\w*")
def wait(*_: object) -> None:
    """Memory is always in order here. The caller sees to barriers."""


@instruction("s_endpgm")
def end(wave: Wave, _: Operation) -> None:
    wave.has_ended = True


def transfer(wave: Wave, space: str, loads: bool, addresses: Lanes, names: list[str]) -> None:
    lanes = wave.active if names[0][0] == "v" and names[0][1] != "c" else wave.ids >= 0
    for step, name in enumerate(names if lanes.any() else []):
        block, indices = wave.memories[space].places(addresses[lanes] + 4 * step, 4, alignment=1)
        value = wave.read(name).astype(np.uint32)
        if loads:
            value[lanes] = block[indices].view(np.uint32)[:, 0]
            wave.write(name, value)
        else:
            block[indices] = value[lanes, None].view(np.uint8)


def global_address(wave: Wave, it: Operation, *parts: str) -> Lanes:
    return sum((wave.read(part, "U") for part in parts), wave.zero + int(it.modifiers.get("offset", "0"), 0))


@instruction(r"(?:s|global)_(load|store)_(?:dword(?:x\d+)?|b(?:32|64|96|128|256|512))")
def access_global(wave: Wave, it: Operation, action: str) -> None:
    first, second, base = it.operands
    data, address = (first, second) if action == "load" else (second, first)
    transfer(wave, "global", action == "load", global_address(wave, it, address, base), registers_in(data))


@instruction(r"(?:s|global)_load_(?:u(short|byte)|u(16|8))")
def load_narrow(wave: Wave, it: Operation, *size: str | None) -> None:
    result, *parts = it.operands
    count = 2 if {"short", "16"} & set(size) else 1
    block, indices = wave.memories["global"].places(global_address(wave, it, *parts)[wave.active], count)
    value = wave.zero.copy()
    value[wave.active] = block[indices].view(f"u{count}")[:, 0]
    wave.write(result, value)


@instruction(r"ds_(read|load|write|store)(2|_2addr)?(st64|_stride64)?_b(32|64|96|128)")
def access_local(wave: Wave, it: Operation, action: str, is_pair: str | None, is_far: str | None, bits: str) -> None:
    loads, words = action in ("read", "load"), int(bits) // 32
    address, *data = it.operands[::-1] if loads else it.operands
    names = [name for operand in data for name in registers_in(operand)]
    for part, field in enumerate(["offset0", "offset1"] if is_pair else ["offset"]):
        offset = int(it.modifiers.get(field, "0")) * (4 * words * (64 if is_far else 1) if is_pair else 1)
        transfer(wave, "local", loads, wave.read(address) + offset & WORD, names[part * words :][:words])


@instruction(r"(?:global|flat)_atomic_(add|cmpswap)(_f32|_u32|_b32|)")
def update(wave: Wave, it: Operation, name: str, suffix: str) -> None:
    returns = "glc" in it.modifiers
    address, data, *base = it.operands[returns:]
    kind = np.float32 if suffix == "_f32" else np.uint32
    values = [wave.read(register).astype(np.uint32).view(kind) for register in registers_in(data)]
    addresses, seen = global_address(wave, it, address, *base), wave.zero.astype(kind)
    for lane in wave.ids[wave.active]:
        block, (place,) = wave.memories["global"].places(addresses[lane, None], 4)
        seen[lane] = block[place].view(kind)[0]
        if name == "add" or seen[lane] == values[1][lane]:
            block[place] = (values[0] + seen * (name == "add"))[lane, None].view(np.uint8)
    if returns:
        wave.write(it.operands[0], seen.view(np.uint32))
