// The target's moves of one word, for a T. The second word counts only for a type of 64 bits.

static inline OVERLOAD uint2 words_of(T x) { return as_uint2((ulong)BIT_CAST(UNSIGNED(T), x)); }

static inline T RETURNING(from_words, T)(uint low, uint high) {
  return BIT_CAST(T, (UNSIGNED(T))as_ulong((uint2)(low, high)));
}

static inline OVERLOAD T shuffle_lanes(ulong mask, T x, uint lane) {
  const uint2 words = words_of(x);
  return RETURNING(from_words, T)(target_shuffle(mask, words.lo, lane),
                                  BITS(T) == 64 ? target_shuffle(mask, words.hi, lane) : 0);
}

static inline OVERLOAD T broadcast_lane(ulong mask, T x, uint lane) {
  const uint2 words = words_of(x);
  return RETURNING(from_words, T)(target_broadcast(mask, words.lo, lane),
                                  BITS(T) == 64 ? target_broadcast(mask, words.hi, lane) : 0);
}

static inline T RETURNING(sealed, T)(uint low, uint high) {
  return RETURNING(from_words, T)(target_sealed(low), BITS(T) == 64 ? target_sealed(high) : 0);
}

static inline OVERLOAD T sealed(T x) { return RETURNING(sealed, T)(words_of(x).lo, words_of(x).hi); }

static inline OVERLOAD bool try_flip_words(ulong mask, T x, uint flip, uint *low, uint *high) {
  *low = words_of(x).lo, *high = words_of(x).hi;
  return target_try_flip(mask, low, flip) && (BITS(T) < 64 || target_try_flip(mask, high, flip));
}

static inline OVERLOAD bool try_flip(ulong mask, T *x, uint flip) {
  uint low, high;
  if (!try_flip_words(mask, *x, flip, &low, &high))
    return false;
  *x = RETURNING(sealed, T)(low, high);
  return true;
}

// The same, for our own combine: the two may become one instruction.
static inline OVERLOAD bool try_butterfly_step(T *x, uint flip) {
  uint low, high;
  const bool is_done = try_flip_words(EVERY_LANE, *x, flip, &low, &high);
  *x = RETURNING(from_words, T)(low, high);
  return is_done;
}

static inline OVERLOAD bool try_rotate(T *x, uint distance) {
  uint low = words_of(*x).lo, high = words_of(*x).hi;
  if (!target_try_rotate(&low, distance) || (BITS(T) == 64 && !target_try_rotate(&high, distance)))
    return false;
  *x = RETURNING(sealed, T)(low, high);
  return true;
}

// The next three are shuffle_lanes for a lane that the program names, and whose pattern the optimiser may come to know.

static inline OVERLOAD T flip_lanes(ulong mask, T x, uint flip) {
  if (__builtin_constant_p(flip) && try_flip(mask, &x, flip % target_num_lanes()))
    return x;
  return shuffle_lanes(mask, x, target_lane_id() ^ flip);
}

// Element `distance` above the caller's, of the two waves' worth of values that `first` and `second` make end to end.
// SYCL gives the same for both, which leaves one shuffle.
static inline OVERLOAD T shift_lanes(T first, T second, uint distance) {
  const uint own = target_lane_id(), lanes = target_num_lanes(), source = (own + distance) % lanes;
  T offered = own >= distance ? first : second;
  if (__builtin_constant_p(distance) && try_rotate(&offered, distance % lanes))
    return offered;
  const T from_first = shuffle_lanes(EVERY_LANE, first, source),
          from_second = shuffle_lanes(EVERY_LANE, second, source);
  return own + distance < lanes ? from_first : from_second;
}

static inline OVERLOAD T select_lane(ulong mask, T x, uint lane) {
  const uint own = target_lane_id(), last = target_num_lanes() - 1;
  const uint flip = (lane ^ own) & last, distance = (lane - own) & last;
  if (__builtin_constant_p(lane & last))
    return broadcast_lane(mask, x, lane & last);
  if (__builtin_constant_p(flip) && try_flip(mask, &x, flip))
    return x;
  if (__builtin_constant_p(distance) && try_rotate(&x, distance))
    return x;
  return shuffle_lanes(mask, x, lane);
}

// A step's move may become one instruction with our combine. But the first may move a value that is the same in all lanes,
// and only AMD's short encodings, which are for whole words, are sure to keep that in a vector register.
// Workaround: dpp-of-scalar.
static inline T RETURNING(moved_in_step, T)(int step, uint low, uint high) {
  return step == 0 && BITS(T) != 32 ? RETURNING(sealed, T)(low, high) : RETURNING(from_words, T)(low, high);
}

static inline OVERLOAD T scan_step(ulong mask, T x, T identity, int step, bool *found) {
  const uint2 words = words_of(x), absent = words_of(identity);
  const uint low = target_scan_step(mask, words.lo, absent.lo, step, found);
  const uint high = BITS(T) == 64 ? target_scan_step(mask, words.hi, absent.hi, step, found) : 0;
  // From step 4 on, some of AMD's lanes take no part. A merged addition would still set their carries.
  // Workaround: dpp-merged.
  return RETURNING(moved_in_step, T)(step, BITS(T) == 64 && step >= 4 ? target_sealed(low) : low, high);
}

static inline OVERLOAD T previous_lane(ulong mask, T x, T identity) {
  const uint2 words = words_of(x), absent = words_of(identity);
  bool found = true;
  const T previous = RETURNING(sealed, T)(target_previous_lane(mask, words.lo, absent.lo, &found),
                                          BITS(T) == 64 ? target_previous_lane(mask, words.hi, absent.hi, &found) : 0);
  return found ? previous : identity;
}

static inline OVERLOAD T if_found(bool found, T x, T otherwise) {
  const uint2 words = words_of(x), others = words_of(otherwise);
  return RETURNING(from_words, T)(target_if_found(found, words.lo, others.lo),
                                  target_if_found(found, words.hi, others.hi));
}

static inline OVERLOAD bool try_fold_step(T *x, T identity, int step) {
  const uint2 words = words_of(*x), absent = words_of(identity);
  uint low = words.lo, high = words.hi;
  if (!target_try_fold_step(&low, absent.lo, step) || (BITS(T) == 64 && !target_try_fold_step(&high, absent.hi, step)))
    return false;
  *x = RETURNING(moved_in_step, T)(step, low, high);
  return true;
}
