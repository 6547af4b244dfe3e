// This is C because OpenCL C allows local variables only inside kernels. See scratch.h.

static __attribute__((address_space(3), loader_uninitialized)) unsigned long scratch[2][32];

__attribute__((address_space(3))) void *group_scratch(int which) { return scratch[which]; }
