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

static inline OVERLOAD T fold_step(T x, T identity, int step) {
  const uint2 words = words_of(x), absent = words_of(identity);
  return RETURNING(from_words, T)(target_fold_step(words.lo, absent.lo, step),
                                  BITS(T) == 64 ? target_fold_step(words.hi, absent.hi, step) : 0);
}
