/** Reading what people type: forgiving in its form, and limited in its size. */
package org.parlour.engine.input;
