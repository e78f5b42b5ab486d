package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import mrplay.internal.EngineRecordReader;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;

/** Reads lines, and cuts each at its first separator. */
public class KeyValueLineRecordReader extends EngineRecordReader<Text, Text> {
    public static final String KEY_VALUE_SEPERATOR = "mapreduce.input.keyvaluelinerecordreader.key.value.separator";
}
