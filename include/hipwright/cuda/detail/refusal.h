// A name of CUDA's that cannot have CUDA's meaning is declared with this attribute, so that a use of it is an error
// that gives the reason. A compiler without the attribute finds no definition when it links.
#pragma once

#ifdef __has_attribute
#if __has_attribute(unavailable)
#define HIPWRIGHT_REFUSED(reason) __attribute__((unavailable("Hipwright: " reason)))
#endif
#endif
#ifndef HIPWRIGHT_REFUSED
#define HIPWRIGHT_REFUSED(reason)
#endif
