// Compilers link this whether or not they need it, and no instruction refers to it. So it shows libspirv-check which
// library a piece of GPU code was built with.

#define MARK(version) MARK_OF(version)
#define MARK_OF(version) __libspirv_version_##version##_mark

__attribute__((used, weak, visibility("hidden"), address_space(1))) const char MARK(LIBSPIRV_VERSION) = 1;
