// Stops R's jumps before they reach Rust's frames. Rust cannot call setjmp() itself.

#include <Rinternals.h>
#include <setjmp.h>

static void return_to_guard(void *guard, Rboolean is_jumping) {
    if (is_jumping) longjmp(*(jmp_buf *) guard, 1);
}

// What `body` returns or, if R jumps out of it, NULL. `jump` then says where R was going.
SEXP rocrs_guard(SEXP (*body)(void *), void *data, SEXP jump) {
    jmp_buf guard;
    if (setjmp(guard)) return NULL;
    return R_UnwindProtect(body, data, return_to_guard, &guard, jump);
}
