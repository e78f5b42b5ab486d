package org.apache.hadoop.fs;

/** Chooses paths. */
public interface PathFilter {
    boolean accept(Path path);
}
