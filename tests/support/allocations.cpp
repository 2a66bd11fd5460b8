#include "support/support.hpp"

#include <cstdlib>

namespace {

thread_local std::uint64_t count = 0;

} // namespace

std::uint64_t stage::test::allocations() {
    return count;
}

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++count;
    return std::malloc(size == 0 ? 1 : size);
}

void* operator new(std::size_t size) {
    void* memory = operator new(size, std::nothrow);
    if (!memory) throw std::bad_alloc{};
    return memory;
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

/// For the leak sanitizer: glibc leaks its copy of LOCPATH, which one test sets.
extern "C" const char* __lsan_default_suppressions() {
    return "leak:argz_add_sep";
}
