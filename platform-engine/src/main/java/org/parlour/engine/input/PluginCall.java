package org.parlour.engine.input;

import java.util.function.Supplier;

/** Calls a plugin's code as it would run on a class path, where libraries find its services through the thread. */
public final class PluginCall {
    private PluginCall() {}

    /** Does the work with the plugin object's class loader as the thread's context class loader. */
    public static <T> T as(Object plugin, Supplier<T> work) {
        return with(plugin.getClass().getClassLoader(), work);
    }

    public static <T> T with(ClassLoader loader, Supplier<T> work) {
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        thread.setContextClassLoader(loader);
        try {
            return work.get();
        } finally {
            thread.setContextClassLoader(before);
        }
    }
}
