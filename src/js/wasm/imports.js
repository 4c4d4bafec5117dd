// Tells the linker that the host gives this function. Its body is in runtime/instance.ts.
mergeInto(LibraryManager.library, { js_read_file: function () {} });
