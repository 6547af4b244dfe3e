// Over OpenCL C's own functions, which every translator to SPIR-V knows.

#include "libspirv/target/workitem.h"

#define PURE OVERLOAD __attribute__((const))
PURE size_t get_num_groups(uint dim);
PURE size_t get_group_id(uint dim);
PURE size_t get_local_size(uint dim);
PURE size_t get_local_id(uint dim);
PURE uint get_max_sub_group_size(void);
PURE uint get_sub_group_local_id(void);

uint target_num_groups(int dim) { return get_num_groups(dim); }
uint target_group_id(int dim) { return get_group_id(dim); }
uint target_group_size(int dim) { return get_local_size(dim); }
uint target_local_id(int dim) { return get_local_id(dim); }
uint target_num_lanes(void) { return get_max_sub_group_size(); }
uint target_lane_id(void) { return get_sub_group_local_id(); }
