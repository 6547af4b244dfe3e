#include "libspirv/target/workitem.h"
#include "ptx-nvidiacl/reflect.h"

uint target_num_groups(int dim) {
  return (uint3)(__nvvm_read_ptx_sreg_nctaid_x(), __nvvm_read_ptx_sreg_nctaid_y(),
                 __nvvm_read_ptx_sreg_nctaid_z())[dim];
}

uint target_group_id(int dim) {
  return (uint3)(__nvvm_read_ptx_sreg_ctaid_x(), __nvvm_read_ptx_sreg_ctaid_y(), __nvvm_read_ptx_sreg_ctaid_z())[dim];
}

uint target_group_size(int dim) {
  return (uint3)(__nvvm_read_ptx_sreg_ntid_x(), __nvvm_read_ptx_sreg_ntid_y(), __nvvm_read_ptx_sreg_ntid_z())[dim];
}

uint target_local_id(int dim) {
  return (uint3)(__nvvm_read_ptx_sreg_tid_x(), __nvvm_read_ptx_sreg_tid_y(), __nvvm_read_ptx_sreg_tid_z())[dim];
}

ulong target_global_size(int dim) {
  const ulong size = (ulong)target_num_groups(dim) * target_group_size(dim);
  return target_global_ids_are_narrow() ? (uint)size : size;
}

// By the user's flag, -fsycl-id-queries-fit-in-int.
bool target_global_ids_are_narrow(void) { return __nvvm_reflect_ocl("__CUDA_ID_QUERIES_FIT_IN_INT"); }

uint target_num_lanes(void) { return 32; }

uint target_lane_id(void) { return __nvvm_read_ptx_sreg_laneid(); }
