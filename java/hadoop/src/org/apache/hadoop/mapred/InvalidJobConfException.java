package org.apache.hadoop.mapred;

import java.io.IOException;

/** A job's settings cannot be run. */
public class InvalidJobConfException extends IOException {
    public InvalidJobConfException() {}

    public InvalidJobConfException(String message) {
        super(message);
    }
}
