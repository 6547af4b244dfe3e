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

static inline OVERLOAD bool try_flip(ulong mask, T *x, uint flip) {
  uint low = words_of(*x).lo, high = words_of(*x).hi;
  const bool is_done = target_try_flip(mask, &low, flip) && (BITS(T) < 64 || target_try_flip(mask, &high, flip));
  *x = RETURNING(from_words, T)(low, high);
  return is_done;
}

static inline OVERLOAD bool try_rotate(T *x, uint distance) {
  uint low = words_of(*x).lo, high = words_of(*x).hi;
  const bool is_done = target_try_rotate(&low, distance) && (BITS(T) < 64 || target_try_rotate(&high, distance));
  *x = RETURNING(from_words, T)(low, high);
  return is_done;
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

static inline OVERLOAD T scan_step(ulong mask, T x, T identity, int step, bool *found) {
  const uint2 words = words_of(x), absent = words_of(identity);
  return RETURNING(from_words, T)(target_scan_step(mask, words.lo, absent.lo, step, found),
                                  BITS(T) == 64 ? target_scan_step(mask, words.hi, absent.hi, step, found) : 0);
}

static inline OVERLOAD T previous_lane(ulong mask, T x, T identity) {
  const uint2 words = words_of(x), absent = words_of(identity);
  bool found = true;
  const T previous =
      RETURNING(from_words, T)(target_previous_lane(mask, words.lo, absent.lo, &found),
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
  if (!target_try_fold_step(&low, absent.lo, step))
    return false;
  if (BITS(T) == 64)
    target_try_fold_step(&high, absent.hi, step);
  *x = RETURNING(from_words, T)(low, high);
  return true;
}
