// `p` is aligned only for one element, and a vector of three is packed.

OVERLOAD TN LOAD(size_t offset, const SPACE T *p) {
  TN x = 0;
  __builtin_memcpy(&x, p + offset * N, N * sizeof(T));
  return x;
}

#ifdef STORE
OVERLOAD void STORE(TN x, size_t offset, SPACE T *p) { __builtin_memcpy(p + offset * N, &x, N * sizeof(T)); }
#endif
