"""The instructions of gfx90a and gfx1100 that are a function of their operands. Subnormals are not flushed."""

from collections.abc import Callable
from operator import add, and_, lshift, mul, or_, rshift, sub, xor

import numpy as np

from interpreting import WORD, Lanes

# The types of the result and of the operands, as gcn_machine.py spells them, and the function.
Form = tuple[str, Callable[..., Lanes]]


def same(x: Lanes) -> Lanes:
    return x


def multiply_add(a: Lanes, b: Lanes, c: Lanes) -> Lanes:
    return np.asarray(a * b + c)


def high_product(a: Lanes, b: Lanes) -> Lanes:
    return np.asarray(a * b >> 32)


def lowest_one(x: Lanes) -> Lanes:
    return np.asarray(np.where(x == 0, -1, np.bitwise_count((x & -x).view(np.uint64) - 1).astype(int)))


def leading_zeros(x: Lanes, bits: int) -> Lanes:
    return np.array([bits - int(each).bit_length() if each else -1 for each in x.view(np.uint64)])


def ones(x: Lanes) -> Lanes:
    return np.asarray(np.bitwise_count(x.view(np.uint64))).astype(int)


def below(x: Lanes, first: int) -> Lanes:
    """For each lane, how many bits of x are those of lower lanes, where bit 0 is lane `first`."""
    return ones(x & (1 << (np.arange(len(x)) - first).clip(0, 32)) - 1)


def by_name(forms: dict[str, Form]) -> dict[str, Form]:
    return {name: form for names, form in forms.items() for name in names.split()}


# These set scc if their result is not zero.
TESTED = by_name({
    "s_and_b32 s_and_b64": ("UUU", and_),
    "s_or_b32 s_or_b64": ("UUU", or_),
    "s_xor_b32 s_xor_b64": ("UUU", xor),
    "s_andn2_b32 s_andn2_b64 s_and_not1_b32": ("UUU", lambda a, b: a & ~b),
    "s_orn2_b64 s_or_not1_b32": ("UUU", lambda a, b: a | ~b),
    "s_nor_b64": ("UUU", lambda a, b: ~(a | b)),
    "s_not_b32 s_not_b64": ("UU", np.invert),
    "s_lshl_b32": ("uuu", lambda a, n: a << n % 32),
    "s_lshl_b64": ("UUu", lshift),
    "s_lshr_b32": ("uuu", lambda a, n: a >> n % 32),
    "s_lshr_b64": ("UUu", lambda a, n: a.view(np.uint64) >> n.view(np.uint64)),
    "s_ashr_i32": ("uiu", rshift),
    "s_abs_i32": ("ui", np.abs),
    "s_bcnt1_i32_b32 s_bcnt1_i32_b64": ("uU", ones),
})  # fmt: skip

PLAIN = by_name({
    "s_mov_b32 s_mov_b64 v_mov_b32": ("UU", same),
    "s_movk_i32": ("uu", lambda x: x.astype(np.int16)),
    "s_brev_b32 v_bfrev_b32": ("uu", lambda x: sum((x >> bit & 1) << 31 - bit for bit in range(32))),
    "s_ff1_i32_b64 s_ctz_i32_b32": ("uU", lowest_one),
    "s_flbit_i32_b64": ("uU", lambda x: leading_zeros(x, 64)),
    "s_clz_i32_u32": ("uu", lambda x: leading_zeros(x, 32)),
    "s_mul_i32 v_mul_lo_u32": ("uuu", mul),
    "s_mul_hi_u32 v_mul_hi_u32": ("uuu", high_product),
    "s_mul_hi_i32 v_mul_hi_i32": ("uii", high_product),
    "v_add_u32 v_add_nc_u32": ("uuu", add),
    "v_sub_u32 v_sub_nc_u32": ("uuu", sub),
    "v_subrev_u32 v_subrev_nc_u32": ("uuu", lambda a, b: b - a),
    "v_add3_u32": ("uuuu", lambda a, b, c: a + b + c),
    "v_add_lshl_u32": ("uuuu", lambda a, b, n: a + b << n),
    "v_lshl_add_u32": ("uuuu", lambda a, n, b: (a << n) + b),
    "v_lshl_or_b32": ("uuuu", lambda a, n, b: a << n | b),
    "v_mul_u32_u24": ("uuu", lambda a, b: (a & 0xFFFFFF) * (b & 0xFFFFFF)),
    "v_mad_u32_u24": ("uuuu", lambda a, b, c: (a & 0xFFFFFF) * (b & 0xFFFFFF) + c),
    "v_and_b32": ("uuu", and_),
    "v_or_b32": ("uuu", or_),
    "v_xor_b32": ("uuu", xor),
    "v_not_b32": ("uu", np.invert),
    "v_lshlrev_b32": ("uuu", lambda n, a: a << n % 32),
    "v_lshlrev_b64": ("UuU", lambda n, a: a << n % 64),
    "v_lshrrev_b32": ("uuu", lambda n, a: a >> n % 32),
    "v_lshlrev_b16": ("uuu", lambda n, a: a << n % 16 & 0xFFFF),
    "v_ashrrev_i32": ("uui", lambda n, a: a >> n % 32),
    "v_ashrrev_i64": ("UuU", lambda n, a: a >> n % 64),
    "v_bfe_u32": ("uuuu", lambda a, first, count: a >> first & (1 << count) - 1),
    "v_alignbit_b32": ("uuuu", lambda high, low, n: (high << 32 | low) >> n % 32),
    "v_min_i32": ("uii", np.minimum),
    "v_max_i32": ("uii", np.maximum),
    "v_min_u32": ("uuu", np.minimum),
    "v_mbcnt_lo_u32_b32": ("uuu", lambda mask, base: below(mask, 0) + base),
    "v_mbcnt_hi_u32_b32": ("uuu", lambda mask, base: below(mask, 32) + base),
    "v_add_f32": ("fff", add),
    "v_sub_f32": ("fff", sub),
    "v_subrev_f32": ("fff", lambda a, b: b - a),
    "v_mul_f32": ("fff", mul),
    "v_max_f32": ("fff", np.fmax),
    "v_max3_f32": ("ffff", lambda a, b, c: np.fmax(np.fmax(a, b), c)),
    "v_min_f32": ("fff", np.fmin),
    "v_fma_f32 v_fmac_f32 v_fmamk_f32 v_fmaak_f32": ("ffff", multiply_add),
    "v_mad_f32 v_mac_f32 v_madmk_f32 v_madak_f32": ("ffff", lambda a, b, c: (a * b).astype(np.float32) + c),
    "v_add_f64": ("FFF", add),
    "v_mul_f64": ("FFF", mul),
    "v_fma_f64 v_fmac_f64": ("FFFF", multiply_add),
    "v_rcp_f32 v_rcp_iflag_f32": ("ff", np.reciprocal),
    "v_rsq_f32": ("ff", lambda x: 1 / np.sqrt(x)),
    "v_sqrt_f32": ("ff", np.sqrt),
    "v_exp_f32": ("ff", np.exp2),
    "v_log_f32": ("ff", np.log2),
    "v_trunc_f32": ("ff", np.trunc),
    "v_rndne_f32": ("ff", np.rint),
    "v_ldexp_f32": ("ffi", np.ldexp),
    "v_frexp_mant_f32": ("ff", lambda x: np.frexp(x)[0]),
    "v_frexp_exp_i32_f32": ("uf", lambda x: np.frexp(x)[1]),
    "v_cvt_f32_i32": ("fi", same),
    "v_cvt_f32_u32": ("fu", same),
    "v_cvt_f32_ubyte0": ("fu", lambda x: x & 255),
    "v_cvt_f32_f64": ("fF", same),
    "v_cvt_f64_f32": ("Ff", same),
    "v_cvt_f64_i32": ("Fi", lambda x: x.astype(float)),
    "v_cvt_i32_f32": ("uf", lambda x: np.nan_to_num(x).clip(-(2**31), 2**31 - 1)),
    "v_cvt_u32_f32": ("uf", lambda x: np.nan_to_num(x).clip(0, WORD)),
})  # fmt: skip
