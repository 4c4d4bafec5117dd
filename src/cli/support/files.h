/* Whole files in and out. Each failure prints a message. */
#ifndef CLI_FILES_H
#define CLI_FILES_H

#include "support/common.h"

typedef ARRAY(uint8_t) cli_buffer;

/* The path "-" is standard input. The caller frees the items, also after a failure. */
bool read_file(const char *path, size_t limit, cli_buffer *buffer);
bool write_file(const char *path, const void *bytes, size_t size);

/* `cause` is an errno. Returns false. */
bool fail_writing(const char *path, int cause);

/* Null after a message. */
FILE *create_file(const char *path);
bool close_file(FILE *file, const char *path);

#endif
