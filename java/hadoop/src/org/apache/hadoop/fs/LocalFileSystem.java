package org.apache.hadoop.fs;

import java.io.File;

/** The file system of "file:" paths. */
public class LocalFileSystem extends FileSystem {
    public LocalFileSystem() {
        super("file", null);
    }

    public FileSystem getRawFileSystem() {
        return this;
    }

    public FileSystem getRaw() {
        return this;
    }

    public File pathToFile(Path path) {
        return new File(makeQualified(path).toUri().getPath());
    }
}
