#include "libspirv/target/place.h"

// A compiler links only what the program lacks, so the definition in libspirv/whole_sub_groups.h wins.
__attribute__((noinline, const)) bool __libspirv_assumes_whole_sub_groups(void) { return false; }

// So does that in driver/link/launch_question.h.
__attribute__((noinline, const)) bool __libspirv_launch_has_whole_sub_groups(void) { return false; }
