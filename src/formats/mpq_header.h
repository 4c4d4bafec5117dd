/* The checks of an MPQ header that StormLib leaves out. It divides by the sector size, allocates by the table sizes,
 * and takes the files of a cut-off archive for absent ones. */
#ifndef WC3LOCO_FORMATS_MPQ_HEADER_H
#define WC3LOCO_FORMATS_MPQ_HEADER_H

#include "base/result.h"

enum { MPQ_ALIGNMENT = 512 };

/* `bytes` start at `place`, from where the file has `size_left` more. WC3LOCO_NOT_FOUND, with no error filled, means
 * that no header starts there. */
wc3loco_status wc3loco__check_mpq_header(wc3loco_bytes bytes, uint64_t size_left, file_place place,
                                         wc3loco_error *error);

#endif
